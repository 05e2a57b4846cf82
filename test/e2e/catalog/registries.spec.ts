import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import type { ImportResult } from '#sdk';
import { promptsOf } from '../../support/articles.js';
import { ended, jsonOf } from '../../support/command-line.js';
import { addPerson } from '../../support/people.js';
import { refusal } from '../../support/problems.js';
import { answerEverything, sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';
import { oneDialect } from '../../support/stores.js';
import { heldAt } from '../../support/task-steps.js';

describe.each(oneDialect)('the catalogue, on %s', (dialect) => {
  const on = sharedServer(dialect);
  const refused = (path: string, body: object, status = 400): Promise<string> =>
    refusal(on.server.post(path, body), status);

  it('reaches the next task of another process, and not one that is running', async () => {
    const { server, world } = on;
    const other = await world.serve();
    const { id: running } = await heldAt(on, 'outline');
    await other.client.catalog.roles.change('write', { prompt: 'You are the writer. Be terse.' });
    await other.client.catalog.scenarios.change('article', { disclaimer: 'Not advice.' });
    await other.client.catalog.scenarios.create({
      id: 'memo',
      label: 'Memo',
      roles: ['research', 'write'],
    });
    const { items } = await server.client.listTargets();
    expect(items.at(-1)).toMatchObject({ id: 'memo', stages: ['research', 'write', 'publish'] });
    const next = await server.client.createTask(harbourTask());
    answerEverything(world);

    const [old, fresh] = [await server.atRest(running), await server.atRest(next.id)];
    expect((await promptsOf(server, old.id, 'write')).join()).not.toContain('Be terse.');
    expect(old.article?.markdown).not.toContain('Not advice.');
    expect(await promptsOf(server, fresh.id, 'write')).toEqual(
      Array(3).fill(expect.stringContaining('Be terse.')),
    );
    expect(fresh.article?.markdown).toContain('Not advice.');
    await other.program.kill();
  });

  it('keeps who changed what, compares versions, and goes back', async () => {
    const { roles } = on.server.client.catalog;
    const ann = await addPerson(on.server, 'ann', ['admin']);
    const shipped = await roles.get('review');
    const system = shipped.prompt.system.replace('Most sections are sound.', 'Trust nothing.');
    const changed = await ann.client.catalog.roles.change('review', {
      ...shipped,
      prompt: { system },
      note: 'Too lax',
    });
    expect(changed.meta).toMatchObject({
      origin: 'overridden',
      overridden: ['prompt'],
      changedBy: 'user:ann',
    });
    expect(await refused('/roles/review', { tier: 'fast', version: 0 }, 409)).toMatch(
      /since version 0/,
    );
    await roles.change('review', { tier: 'fast' });
    expect((await roles.change('review', { tier: 'fast' })).version).toBe(2);

    const { changes } = await roles.compare('review', { from: 0 });
    expect(changes.map(({ field }) => field).sort()).toEqual(['prompt', 'tier']);
    expect(changes.find(({ field }) => field === 'prompt')?.patch).toMatch(
      /^\+\s*Trust nothing\.$/m,
    );
    const restored = await roles.restore('review', { version: 0 });
    expect(restored).toMatchObject({
      prompt: shipped.prompt,
      tier: 'strong',
      meta: { origin: 'built_in' },
    });
    expect((await roles.history('review')).items).toMatchObject([
      { version: 3, action: 'restored', restores: 0, by: 'admin' },
      { version: 2, action: 'changed', fields: ['tier'] },
      { version: 1, action: 'changed', by: 'user:ann', note: 'Too lax' },
    ]);
  });

  it('names what is wrong with a reference outside it, and saves nothing', async () => {
    const before = await on.world.store.logLength();
    const role = { id: 'x', kind: 'review', prompt: 'Check.' };
    const scenario = { id: 'x', roles: ['research', 'write'] };
    const approvalRule = { approvers: ['user:nobody'], needed: 1, authorMay: false, submit: false };
    expect(await refused('/roles', { ...role, tools: ['shell'] })).toMatch(
      /no tool "shell".*rag_search/,
    );
    expect(await refused('/roles', { ...role, tools: ['crm__find'] })).toMatch(
      /role "x", tools: .*(crm|MCP)/,
    );
    expect(await refused('/roles', { ...role, knowledgeBases: ['kb_1'] })).toMatch(
      /no knowledge base "kb_1"/,
    );
    expect(await refused('/scenarios', { ...scenario, channels: ['fax'] })).toMatch(
      /no channel "fax".*file/,
    );
    expect(await refused('/scenarios', { ...scenario, approvalRule })).toMatch(
      /"user:nobody" is nobody's/,
    );
    expect(await refused('/scenarios', { ...scenario, id: 'article' }, 409)).toMatch(/already/);
    expect(await on.world.store.logLength()).toBe(before);
  });

  it('deletes nothing that is in use, and still shows and forks the tasks of what it has deleted', async () => {
    const { server } = on;
    const { skills, roles, scenarios } = server.client.catalog;
    await skills.create({ id: 'dates', instructions: 'Write dates as {day} {month}.' });
    await roles.create({
      id: 'poster',
      kind: 'write',
      prompt: 'Write for a wall.',
      skills: ['dates'],
    });
    const poster = {
      roles: ['research', 'poster'],
      layout: 'plain' as const,
      length: { en: 40, zh: 80 },
    };
    await scenarios.create({ id: 'poster', ...poster });
    const task = await server.run(harbourTask({ target: 'poster' }));
    expect((await promptsOf(server, task.id, 'poster'))[0]).toContain(
      'Write dates as {day} {month}.',
    );

    expect(await refused('/skills/dates/delete', {}, 409)).toBe(
      'It is in use by the role "poster".',
    );
    expect(await refused('/roles/poster/delete', {}, 409)).toBe(
      'It is in use by the scenario "poster".',
    );
    expect(await refused('/scenarios/poster/delete', {}, 409)).toContain(task.id);
    expect(await refused('/roles/fact_checker/delete', {}, 409)).toMatch(/built-in/);
    await scenarios.change('poster', { offered: false });
    expect(await refused('/tasks', harbourTask({ target: 'poster' }))).toMatch(
      /there is no "poster"/,
    );
    const { items: all } = await server.client.listTargets({ all: 'true', family: 'editorial' });
    expect(all.at(-1)?.id).toBe('poster');
    await server.client.cancelTask(task.id);
    for (const registry of [scenarios, roles]) await registry.delete('poster');
    const deleted = async (): Promise<string[]> =>
      (await server.client.catalog.getChoices()).deleted.map(({ kind, id }) => `${kind} ${id}`);
    expect((await deleted()).sort()).toEqual(['role poster', 'scenario poster']);

    expect((await server.client.getTask(task.id)).article).toEqual(task.article);
    const fork = await server.client.forkTask(task.id, { at: task.version, start: false });
    await server.client.startTask(fork.id);
    expect((await server.atRest(fork.id)).article?.markdown).toBe(task.article?.markdown);
    expect(await refused('/scenarios/poster/restore', { version: 1 })).toMatch(/no role "poster"/);
    expect((await roles.restore('poster', { version: 1 })).skills).toEqual(['dates']);
    expect(await deleted()).toEqual(['scenario poster']);
  });

  it('gives a repeated request its first answer', async () => {
    const create = (): Promise<unknown> =>
      on.server.client.catalog.skills.create(
        { id: 'once', instructions: 'Once.' },
        { idempotencyKey: 'k' },
      );
    expect(await create()).toEqual(await create());
  });

  it('goes through a file in git and back, by the command line', async () => {
    const { world, server } = on;
    const file = join(world.store.dataDir, 'catalog.yaml');
    const load = (...flags: string[]): Promise<ImportResult> =>
      jsonOf(world.cli(['catalog', 'import', file, '--json', ...flags]));
    await ended(world.cli(['catalog', 'export', file]), 0);
    const exported = readFileSync(file, 'utf8');
    expect(exported).toBe(await (await server.client.catalog.export()).text());

    await server.client.catalog.skills.create({ id: 'stray', instructions: 'Not in git.' });
    const edited = exported.replace('label: Direct answer', 'label: 问答');
    writeFileSync(file, `\ufeff${edited.replaceAll('\n', '\r\n')}`, 'utf16le');
    const planned = await load('--prune', '--dry-run');
    expect(planned.items).toMatchObject([
      { kind: 'skill', id: 'stray', action: 'deleted' },
      { kind: 'scenario', id: 'answer', changes: [{ field: 'label', after: '问答' }] },
    ]);
    expect(await load('--prune')).toEqual({ ...planned, saved: true });
    expect(await (await server.client.catalog.export()).text()).toBe(edited);

    const broken =
      'skills: [{id: fine, instructions: Fine.}]\nscenarios: [{id: bad, roles: [write, research]}]';
    expect(await refused('/catalog/import', { text: broken })).toMatch(
      /scenario "bad".*has to come before/,
    );
    await refusal(server.fetch('/skills/fine'), 404);
  });
});
