import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from '@jest/globals';
import type { Task } from '#sdk';
import { articleOf, edited, sectionOf } from '../../support/articles.js';
import { ended, jsonOf, TIDES } from '../../support/command-line.js';
import { refusal } from '../../support/problems.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';
import { oneDialect } from '../../support/stores.js';
import { EXTRACTIVE } from '../../support/world.js';
import { worlds } from '../../support/worlds.js';

describe.each(oneDialect)('replay, on %s', (dialect) => {
  const on = sharedServer(dialect, { LLM_PRICE: '1,2' });
  let [gated, changed, done] = [] as unknown as [Task, Task, Task];
  beforeAll(async () => {
    on.world.model.script({ role: 'outline', status: 503, times: 1 });
    gated = await on.server.run();
    changed = await edited(on.server, gated, 's1', (text) => text.replace('broke', 'breached'));
    done = await on.server.answer(changed, 'approve', 'Fine.\n99 \u001b[2J forged row');
  });

  it('shows a task as it was seen, by seq or by time', async () => {
    const { client } = on.server;
    for (const seen of [gated, changed, done]) {
      expect(await client.getTask(done.id, { at: seen.version })).toEqual(seen);
      expect(await client.getTask(done.id, { at: seen.updatedAt })).toEqual(seen);
    }
    const refused = (query: string): Promise<string> =>
      refusal(on.server.fetch(`/tasks/${done.id}${query}`), 400);
    expect(await refused('?at=2001-01-01T00:00:00+08:00')).toContain(done.createdAt);
    expect(await refused('/replay?at=2001-01-01T00:00:00')).toMatch(/^at: a time needs its zone/);
    expect(await refused('/replay?at=1&content=outline')).toMatch(/no artifact outline/);
    expect(await refused('/diff?from=9&to=3')).toMatch(/^from: must not come after/);
  });

  it('says who approved which bytes, and where the time and money went', async () => {
    const { client } = on.server;
    const open = await client.getReplay(done.id, { at: changed.version, content: 'section:s1' });
    expect(open).toMatchObject({ gate: { approvalId: changed.approval?.id }, decisions: [] });
    expect(open.artifacts.filter((one) => 'content' in one)).toMatchObject([
      {
        key: 'section:s1',
        revision: 2,
        author: done.createdBy,
        madeFrom: [{ key: 'spec:s1', revision: 1 }],
        content: sectionOf(changed, 's1').draft,
      },
    ]);

    const end = await client.getReplay(done.id, { content: 'all' });
    expect(end).toMatchObject({
      gate: null,
      edits: [{ by: done.createdBy, summary: expect.stringMatching(/^Edited/) }],
      decisions: [{ ...open.gate, by: done.createdBy, action: 'approve' }],
    });
    const approved = end.artifacts.find(({ hash }) => hash === end.decisions[0]?.covers[0]?.hash);
    expect(approved?.content).toMatchObject({
      renditions: [{ parts: [articleOf(done).markdown] }],
    });
    const total = (field: 'cost' | 'durationMs'): number =>
      end.stages.reduce((sum, stage) => sum + (stage[field] ?? 0), 0);
    expect(total('cost')).toBeCloseTo(done.usage.cost ?? NaN, 9);
    expect(total('durationMs')).toBe(end.time.workingMs);
    expect(end.time.totalMs).toBe(Date.parse(done.updatedAt) - Date.parse(done.createdAt));
  });

  it('gives the difference between two points', async () => {
    const diff = await on.server.client.getDiff(done.id, { from: gated.version });
    expect(diff).toMatchObject({
      from: { status: 'awaiting_approval', gate: { kind: 'publish' } },
      to: { status: 'done', gate: null },
      usage: { totalTokens: done.usage.totalTokens - gated.usage.totalTokens },
      decisions: [{ action: 'approve' }],
    });
    expect(diff.artifacts[0]).toMatchObject({ key: 'section:s1', before: { revision: 1 } });
    expect(diff.text?.patch.match(/^[-+]\w+ \w+ \w+/gm)).toEqual([
      '-A storm broke',
      '+A storm breached',
    ]);
  });

  it('lists each sending of a call, and each tool call', async () => {
    const calls = await on.server.calls(done.id);
    expect(calls.filter(({ role }) => role === 'outline')).toMatchObject([
      { model: 'stand-in-strong', retries: 0, response: null, error: expect.any(String) },
      { model: 'stand-in-strong', retries: 1, error: null, reused: null },
    ]);
    expect((await on.server.client.getToolCalls(done.id)).items).toMatchObject([
      { tool: 'style_guide' },
      {
        stage: 'research',
        input: { queries: expect.arrayContaining([done.brief]) },
        result: expect.arrayContaining([expect.objectContaining({ sourceId: '1' })]),
        durationMs: expect.any(Number),
      },
      { tool: 'note' },
      { tool: 'publish_plan' },
      { tool: 'publish_plan' },
    ]);
  });

  it('prints all of it on the command line, with no side effect', async () => {
    const { world, server } = on;
    const effects = async (): Promise<unknown[]> => [
      await world.store.logLength(),
      world.model.received.length,
      world.published(),
    ];
    const before = await effects();
    const print = async (...flags: string[]): Promise<string> =>
      (await ended(world.cli(['replay', done.id, ...flags]), 0)).stdout;
    const [first] = await server.calls(done.id);
    const [task, json, calls, call, diff] = await Promise.all([
      print(),
      print('--at', gated.updatedAt, '--json'),
      print('--calls'),
      print('--call', String(first?.seq)),
      print('--from', String(gated.version)),
    ]);

    expect(task).toMatch(/approve at the publish gate \(publication@2.*Fine\. 99 \ufffd\[2J/);
    expect(JSON.parse(json)).toEqual(await server.client.getReplay(done.id, { at: gated.version }));
    expect(calls).toMatch(/\(tool\)[^]*outline .* failed[^]*outline .* 1 +answered/);
    expect(call.replaceAll('  | ', '')).toContain(first?.request.messages[1]?.content);
    expect(diff).toMatch(/^\+A storm breached/m);
    expect(await effects()).toEqual(before);
  });

  it('replays and forks a task with events of a megabyte', async () => {
    const { client } = on.server;
    const sources = [1, 2, 3].map((n) => ({
      title: `${n}`,
      text: `Ferry ${n} sailed. `.repeat(65_000),
    }));
    const { id } = await client.createTask(harbourTask({ sources, start: false }));
    const fork = await client.forkTask(id, { at: 1, start: false });
    const { artifacts } = await client.getReplay(fork.id, { content: 'all' });
    expect(artifacts).toMatchObject(sources.map((content) => ({ content, inherited: true })));
  });
});

describe('imprimatur fork, with no server', () => {
  const newWorld = worlds('sqlite');

  it("has a model redo the extractive writer's work, with a prompt from a file", async () => {
    const world = await newWorld();
    const { id } = await jsonOf<Task>(world.cli([...TIDES, '--yes', '--json'], EXTRACTIVE));
    const prompt =
      'You are the writer. Be terse.\n---\n<evidence>\n{evidence}\n</evidence>\n\nWrite {section} in {language}, in about {length}, with markers.';
    writeFileSync(join(world.store.dataDir, 'terse.md'), prompt);

    const same = await jsonOf<Task>(world.cli(['fork', id, '--json']));
    expect(same).toMatchObject({ extractive: true, approval: { kind: 'publish' } });
    expect(world.model.received).toEqual([]);
    const { stderr } = await ended(world.cli(['fork', id, '--model', 'm'], EXTRACTIVE), 1);
    expect(stderr).toMatch(/^model: no endpoint is configured/);

    const flags = ['--repin', '--model-strong', 'other', '--prompt', 'write=terse.md', '--json'];
    const fork = await jsonOf<Task>(world.cli(['fork', id, ...flags]));
    expect(fork).toMatchObject({ extractive: false, approval: { kind: 'publish' } });
    const written = world.model.received.find(({ role }) => role === 'write');
    expect(String(written?.bytes)).toMatch(/"model":"other".*Be terse/);
    expect(Object.keys(world.published())).toEqual([`${id}.md`]);
  });
});
