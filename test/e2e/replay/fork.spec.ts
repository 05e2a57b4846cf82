import { beforeAll, describe, expect, it } from '@jest/globals';
import type { ForkRequest, ModelCall, Task } from '#sdk';
import { articleOf, edited, gateOf, openIn, outlineOf, sectionOf } from '../../support/articles.js';
import { promptsOf } from '../../support/articles.js';
import { ended } from '../../support/command-line.js';
import { NO_TASK, refusal } from '../../support/problems.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';
import { oneDialect } from '../../support/stores.js';
import { typesOf } from '../../support/task-history.js';

const TERSE = { write: { system: 'You are the writer. Be terse.' } };
const rolesOf = (calls: readonly ModelCall[]): string[] => calls.map(({ role }) => role).sort();
const sameAs = ({ request, response }: ModelCall): string => JSON.stringify([request, response]);

describe.each(oneDialect)('a fork, on %s', (dialect) => {
  const on = sharedServer(dialect, { LLM_PRICE: '1,2' });
  let done: Task;
  beforeAll(async () => {
    done = await on.server.answer(await on.server.run(), 'approve');
  });

  /** Runs a fork to rest. `paid` is checked against what the model really received. */
  async function fork(
    original: Pick<Task, 'id'>,
    request: ForkRequest = {},
  ): Promise<{ task: Task; paid: ModelCall[]; reused: ModelCall[] }> {
    const { server, world } = on;
    const before = world.model.received.length;
    const task = await server.atRest((await server.client.forkTask(original.id, request)).id);
    const calls = await server.calls(task.id);
    const paid = calls.filter(({ reused }) => !reused);
    expect(world.model.received.length - before).toBe(paid.length);
    return { task, paid, reused: calls.filter(({ reused }) => reused) };
  }

  it('with no change costs nothing, inherits no approval, and leaves the original alone', async () => {
    const { server, world } = on;
    const { task, paid, reused } = await fork(done, { tokenBudget: 1 });

    expect(paid).toEqual([]);
    expect(task).toMatchObject({
      approval: { kind: 'publish' },
      published: [],
      usage: { calls: 0, totalTokens: 0 },
      forkedFrom: { taskId: done.id, seq: done.version, lineage: [done.id] },
      article: done.article,
    });
    const originals = new Map((await server.calls(done.id)).map((call) => [call.seq, call]));
    expect(new Map(reused.map((call) => [call.reused?.seq, sameAs(call)]))).toEqual(
      new Map([...originals].map(([seq, call]) => [seq, sameAs(call)])),
    );
    expect((await server.client.getToolCalls(task.id)).items).toMatchObject(
      ['style_guide', 'search_sources', 'note', 'publish_plan'].map((tool) => ({
        tool,
        reused: { taskId: done.id },
        result: expect.anything(),
      })),
    );
    expect((await server.client.getReplay(task.id)).decisions).toEqual([]);
    expect(Object.keys(world.published())).not.toContain(`${task.id}.md`);
    expect(await server.client.getTask(done.id)).toEqual(done);

    await server.answer(task, 'approve');
    expect(world.published()[`${task.id}.md`]).toBe(articleOf(done).markdown);
  });

  it('with another length reuses the research, which never saw the length', async () => {
    const { paid, reused } = await fork(done, { targetLength: 60 });

    expect(rolesOf(reused)).toEqual(expect.arrayContaining(['queries', 'research']));
    expect(rolesOf(paid)).toContain('outline');
    expect(rolesOf(paid)).not.toContain('research');
  });

  it('from any point pays for just what the original had not done by then', async () => {
    const { server, world } = on;
    world.model.script(
      { role: 'outline', nonsense: true, times: 1 },
      { failReview: true, times: 1 },
    );
    const original = await server.answer(await server.run(), 'request_changes', 'Be brief.');
    const events = await server.events(original.id);
    const stride = dialect === 'sqlite' ? 5 : 13;

    for (let at = 1; at <= original.version; at += stride) {
      const { task, paid } = await fork(original, { at });
      const answered = events
        .filter(({ seq, type }) => seq <= at && type === 'agent/response')
        .map(({ payload }) => payload['step']);
      const again = paid.filter(({ step }) => answered.includes(step));
      expect([at, gateOf(task), again]).toEqual([at, 'publish', []]);
    }
    const asked = events.find(({ type }) => type === 'human/approval_resolved');
    const { paid } = await fork(original, { at: asked?.ts });
    expect(JSON.stringify(paid.filter(({ role }) => role === 'rewrite'))).toContain('Be brief.');
    expect((await fork(original)).paid).toEqual([]);
  });

  it('with another writer prompt writes the sections again, and reuses the research', async () => {
    const content = 'The harbour stayed closed to ferries for 14 months. [E2]';
    on.world.model.script({ role: 'write', containing: 'section "Background"', content });
    const { task, paid, reused } = await fork(done, { prompts: TERSE });

    const written = paid.filter(({ role }) => role === 'write');
    expect(written.map(({ request }) => request.messages[0]?.content)).toEqual(
      Array(3).fill(TERSE.write.system),
    );
    expect(written.map(({ promptVersion }) => promptVersion)).toEqual([2, 2, 2]);
    expect(sectionOf(task, 's1').draft).toBe(content);
    // The other two sections came out the same, so their reviews are the original's.
    expect(rolesOf(reused)).toEqual(['outline', 'queries', 'research', 'review', 'review']);
    expect(rolesOf(paid)).toEqual(['publish', 'review', 'write', 'write', 'write']);
    expect(task.usage.calls).toBe(paid.length);
    const { text, artifacts } = await on.server.client.getDiff(task.id);
    expect(text?.patch).toMatch(/^-A storm broke/m);
    expect(artifacts.map(({ key }) => key)).not.toContain('section:s2');
  });

  it("with another model redoes that tier's work, at no borrowed price", async () => {
    const { task, paid, reused } = await fork(done, { model: { strong: 'other' } });
    expect(new Set(paid.map(({ role, model }) => `${role} ${model}`))).toEqual(
      new Set(['outline other', 'write other', 'review other']),
    );
    expect(rolesOf(reused)).toEqual(['publish', 'queries', 'research']);
    expect(task.usage.cost).toBeNull();

    const configured = await fork(done, { model: { strong: 'stand-in-fast' } });
    expect(configured.task.usage.cost).toBeGreaterThan(0);
    expect((await fork(done, { model: 'other', keep: true })).paid).toEqual([]);
  });

  it('reuses all that follows research which comes out the same', async () => {
    const research = { system: 'You are the researcher. Choose well.' };
    const { task, paid } = await fork(done, { prompts: { research } });
    expect(rolesOf(paid)).toEqual(['research']);
    expect(articleOf(task).markdown).toBe(articleOf(done).markdown);
  });

  it('with another brief starts over from the same sources', async () => {
    const brief = 'How Marl harbour got its ferries back';
    const { task, paid, reused } = await fork(done, { brief, tone: 'Dry' });
    expect([gateOf(task), task.brief, reused]).toEqual(['publish', brief, []]);
    for (const { request } of paid) expect(JSON.stringify(request)).toMatch(/ferries back.*Dry/);
    expect(rolesOf(paid)).toEqual(rolesOf(await on.server.calls(done.id)));
  });

  it('with another outline writes only the section that changed', async () => {
    const sections = [{ id: 's1' }, { id: 's3', keyPoints: ['The second berth'] }];
    const { task, paid } = await fork(done, { outline: { title: 'Marl again', sections } });
    expect(rolesOf(paid).filter((role) => role !== 'review')).toEqual(['publish', 'write']);
    expect(articleOf(task).title).toBe('Marl again');
    expect(articleOf(task).sections.map(({ id }) => id)).toEqual(['s1', 's3']);
  });

  it("keeps a person's text as theirs, asks their instruction again, and drops their waiver", async () => {
    const { server } = on;
    let original = await edited(
      server,
      await server.run(),
      's2',
      (text) => `${text} It cost 7 euros.`,
    );
    await server.client.rewriteSection(original.id, {
      sectionId: 's1',
      instruction: 'Reorder it.',
    });
    original = await server.atRest(original.id);
    const findingIds = openIn(original).map(({ id }) => id);
    await server.client.waiveFindings(original.id, { findingIds, reason: 'Known.' });
    expect(gateOf(await server.atRest(original.id))).toBe('publish');

    for (const request of [{}, { prompts: TERSE }, { brief: 'Ferries at Marl harbour' }]) {
      const { task } = await fork(original, request);
      expect(gateOf(task)).toBe('review_escalation');
      expect(openIn(task).map(({ id }) => id)).toEqual(findingIds);
      expect(sectionOf(task, 's2').sentences).toEqual(sectionOf(original, 's2').sentences);
      expect(await promptsOf(server, task.id, 'rewrite')).toEqual([
        expect.stringContaining('Reorder it.'),
      ]);
    }
  });

  it('asks about the outline again, and takes a request for another', async () => {
    const { server } = on;
    const original = await server.run(harbourTask({ confirmOutline: true }));
    await server.client.confirmOutline(original.id, { title: 'Mine' });
    await server.atRest(original.id);

    const { task, paid } = await fork(original);
    expect([gateOf(task), outlineOf(task).title, paid]).toEqual(['outline', 'Mine', []]);
    const passed = await server.answer(task, 'approve');
    expect([gateOf(passed), passed.usage.calls]).toEqual(['publish', 0]);
    const redone = await server.answer((await fork(original)).task, 'request_changes', 'Shorter.');
    expect([gateOf(redone), redone.usage.byStage['outline']?.calls]).toEqual(['outline', 1]);
  });

  it('has attempts of its own after a failure, and not a budget that was raised', async () => {
    const { server, world } = on;
    world.model.script({ role: 'outline', nonsense: true, times: 5 });
    const failed = await server.run();
    expect(failed.error?.code).toBe('unusable_reply');
    expect(gateOf((await fork(failed)).task)).toBe('publish');

    const raised = await server.answer(
      await server.run(harbourTask({ tokenBudget: 9 })),
      'approve',
    );
    expect([raised.tokenBudget, (await fork(raised)).task.tokenBudget]).toEqual([18, 9]);
  });

  it('can wait to be started, and passes on what it has yet to redo', async () => {
    const { server } = on;
    const waiting = await server.client.forkTask(done.id, { prompts: TERSE, start: false });
    expect(typesOf(await server.events(waiting.id))).not.toContain('task/started');
    const { paid } = await fork(waiting, { at: 1 });
    expect(rolesOf(paid)).toEqual(['write', 'write', 'write']);
    await server.client.startTask(waiting.id);
    await server.atRest(waiting.id);
    expect(JSON.stringify(await server.calls(waiting.id))).toContain('Be terse.');
  });

  it('keeps its prompts through a retry, unless that asks for the present ones', async () => {
    const { server, world } = on;
    for (const repin of [false, true]) {
      world.model.script({ role: 'write', status: 400 });
      const { id, version } = (await fork(done, { prompts: TERSE })).task;
      world.model.script();
      await server.client.retryTask(id, { repin });
      const later = (await server.calls((await server.atRest(id)).id)).filter(
        ({ seq, role }) => seq > version && role === 'write',
      );
      const again = (await fork({ id }, { tone: 'Dry' })).paid.filter(
        ({ role }) => role === 'write',
      );
      const terse = [...later, ...again].map(
        ({ request }) => request.messages[0]?.content === TERSE.write.system,
      );
      expect(terse).toEqual(Array(6).fill(!repin));
    }
  });

  it('is made once under one Idempotency-Key', async () => {
    const send = (at: string): Promise<Response> =>
      on.server.post(`/tasks/${done.id}/fork`, { at, start: false }, { 'idempotency-key': 'k' });
    const [first, second] = await Promise.all([send(done.updatedAt), send(done.updatedAt)]);
    const third = await send(done.updatedAt);
    expect([first.status, second.status, third.status]).toEqual([201, 201, 201]);
    const answer: unknown = await first.json();
    expect([await second.json(), await third.json()]).toEqual([answer, answer]);
    await refusal(send('2999-01-01T00:00:00Z'), 422);
  });

  it('refuses a bad request, and logs nothing', async () => {
    const { server, world } = on;
    const length = await world.store.logLength();
    for (const [body, status, message] of [
      [{ at: 'noon' }, 400, /^at: must be a seq/],
      [{ at: 9999 }, 400, /^at: the task has only/],
      [{ model: 'https://example.org/v1' }, 400, /^model: must be the name/],
      [{ model: { strong: 'a', baseUrl: 'b' } }, 400, /^model/],
      [{ prompts: { poet: 'a\n---\n{b}' } }, 400, /no role "poet".*write/],
      [{ prompts: { valueOf: 'a\n---\n{b}' } }, 400, /no role "valueOf"/],
      [{ prompts: { write: 'Just write.' } }, 400, /a line of ---/],
      [{ prompts: { write: 'a\n---\n{evidnce}' } }, 400, /no placeholder {evidnce}.*{evidence}/],
      [{ prompts: { write: 'a\n---\nb' } }, 400, /has no placeholder/],
      [{ sources: [] }, 400, /sources/],
      [{ outline: { sections: [{ id: 's9' }] } }, 400, /no section with this id/],
      [{ at: 1, outline: { title: 'Early' } }, 409, /no outline yet/],
    ] as const) {
      expect(await refusal(server.post(`/tasks/${done.id}/fork`, body), status)).toMatch(message);
    }
    await refusal(server.post(`/tasks/${NO_TASK}/fork`, {}), 404);
    await refusal(server.fetch(`/tasks/${NO_TASK}/forks`), 404);
    expect(await world.store.logLength()).toBe(length);
  });

  it('stands alone, and is listed, when the tasks before it are erased', async () => {
    const root = await on.server.run();
    const child = (await fork(root)).task;
    const grandchild = await on.server.client.forkTask(child.id, { prompts: TERSE, start: false });
    expect((await on.server.client.listForks(root.id)).items).toMatchObject([
      { id: child.id, parentId: root.id, depth: 1 },
      { id: grandchild.id, parentId: child.id, depth: 2 },
    ]);

    const { server } = on;
    for (const { id } of [root, child]) await server.client.cancelTask(id);
    await server.post(`/tasks/${child.id}/erase`, { reason: 'Asked.' });
    // Erased by another process, while the server has the task in its memory.
    await ended(on.world.cli(['erase', root.id, '--reason', 'Asked.', '--yes']), 0);
    for (const path of ['?at=1', '/replay?at=1', '/diff', '/calls', '/tool-calls', '/timeline']) {
      await refusal(server.fetch(`/tasks/${root.id}${path}`), 410);
    }
    await refusal(server.post(`/tasks/${child.id}/fork`, {}), 410);

    await server.client.startTask(grandchild.id);
    expect(gateOf(await server.atRest(grandchild.id))).toBe('publish');
    expect((await server.calls(grandchild.id))[0]).toMatchObject({
      reused: { taskId: root.id },
      response: { content: expect.stringContaining('queries') },
    });
    expect((await server.client.listForks(root.id)).items).toMatchObject([{ id: grandchild.id }]);
  });
});
