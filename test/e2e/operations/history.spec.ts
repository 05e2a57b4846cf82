import { describe, expect, it } from '@jest/globals';
import { everyItem, type Span } from '#sdk';
import { holdCalls, sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';

describe("a task's history", () => {
  const scene = sharedServer('sqlite', { LLM_PRICE: '1,2' });
  const spansOf = (id: string): Promise<Span[]> =>
    everyItem((cursor) => scene.server.client.history.getSpans(id, { cursor, limit: 7 }));
  const outline = (spans: Span[]): string[] =>
    spans.filter(({ kind }) => /run|wait|delivery/.test(kind)).map((s) => `${s.kind} ${s.name}`);

  it('has a run between each two waits, whose sums are the usage', async () => {
    const { server, world } = scene;
    world.model.script(
      { role: 'research', status: 503, times: 1 },
      { role: 'write', status: 400, times: 1 },
    );
    const failed = await server.answer(
      await server.run(harbourTask({ confirmOutline: true })),
      'approve',
    );
    await server.client.retryTask(failed.id);
    const { id, usage } = await server.answer(await server.atRest(failed.id), 'approve');
    const [spans, calls] = [await spansOf(id), await server.calls(id)];
    const runs = spans.filter(({ kind }) => kind === 'run');

    expect(outline(spans)).toEqual([
      'run 1',
      'wait outline',
      'run 2',
      'wait failed',
      'run 3',
      'wait publish',
      'run 4',
      'delivery file',
    ]);
    expect(runs.map(({ retries, error }) => [retries, error])).toEqual([
      [1, null],
      [0, failed.error?.message],
      [1, null],
      [0, null],
    ]);
    expect(runs.reduce((sum, { tokens }) => sum + tokens, 0)).toBe(usage.totalTokens);
    expect(runs.reduce((sum, { cost }) => sum + (cost ?? 0), 0)).toBeCloseTo(usage.cost ?? NaN, 8);
    expect(spans.find((s) => s.kind === 'stage' && s.name === 'research')?.tokens).toBe(
      usage.byStage['research']?.totalTokens,
    );
    expect(spans.filter(({ kind }) => kind === 'model').map((s) => [s.seq, s.error])).toEqual(
      calls.map(({ seq, error }) => [seq, error]),
    );
    for (const { startedAt, endedAt, offsetMs, runMs } of spans) {
      expect(offsetMs + Date.parse(endedAt ?? '') - Date.parse(startedAt)).toBeLessThanOrEqual(
        runMs,
      );
    }
  });

  it('leaves open what is under way, and ends a run that is cancelled', async () => {
    const { server, world } = scene;
    const held = holdCalls(world);
    const { id } = await server.client.createTask(harbourTask());
    await held;
    const open = async (): Promise<string[]> =>
      (await spansOf(id)).filter(({ endedAt }) => endedAt === null).map(({ kind }) => kind);

    expect(await open()).toEqual(['run', 'stage', 'model']);
    const { version } = await server.client.getTask(id);
    const during = await server.client.history.getSpans(id);
    await server.client.cancelTask(id);
    expect(await open()).toEqual(['model']);
    expect(await server.client.history.getSpans(id, { at: version, limit: 1000 })).toEqual(during);
  });

  it("gives each call alone as the list has it, also a fork's, which cost it nothing", async () => {
    const { server, world } = scene;
    const { history } = server.client;
    world.model.script({ role: 'outline', status: 503, times: 2 });
    const original = await server.run();
    const fork = await server.atRest((await server.client.forkTask(original.id)).id);

    for (const { id } of [original, fork]) {
      const [calls, tools] = [await server.calls(id), (await server.client.getToolCalls(id)).items];
      expect(calls.length * tools.length).toBeGreaterThan(0);
      for (const call of calls) expect(await history.getCall(id, call.seq)).toEqual(call);
      for (const call of tools) expect(await history.getToolCall(id, call.seq)).toEqual(call);
    }
    const copies = (await spansOf(fork.id)).filter(({ kind }) => kind === 'model');
    expect(new Set(copies.map((s) => `${s.reused} ${s.tokens}`))).toEqual(new Set(['true 0']));
    await expect(history.getCall(original.id, 1)).rejects.toMatchObject({ status: 404 });
    await expect(history.getCall(original.id, 9999)).rejects.toMatchObject({ status: 404 });
    await expect(history.getCall(original.id, 1.5)).rejects.toMatchObject({ status: 400 });
  });

  it('gives the prompts that a fork was made with, before it starts', async () => {
    const { client } = scene.server;
    const { id } = await scene.server.unstarted();
    const prompts = { write: { system: 'You are the writer. Be terse.' } };
    const fork = await client.forkTask(id, { prompts, start: false });
    const { items } = await client.history.getPrompts(id);

    expect((await client.history.getPrompts(fork.id)).items).toEqual(
      items.map((one) =>
        one.role === 'write' ? { ...one, ...prompts.write, version: one.version + 1 } : one,
      ),
    );
    expect(items.find(({ role }) => role === 'write')?.user).toContain('{assignment}');
  });

  it('lists every event from any place, and no prompt or reply', async () => {
    const { server } = scene;
    const { id, version } = await server.run();
    const { history } = server.client;
    const all = await history.getMoments(id, { limit: 1000 });

    expect(all.items.map(({ seq, type }) => [seq, type])).toEqual(
      (await server.events(id)).map(({ seq, type }) => [seq, type]),
    );
    expect(all.items.find(({ type }) => type === 'human/approval_requested')?.subject).toBe(
      'publish',
    );
    expect(await history.getMoments(id, { cursor: '10', limit: 5 })).toEqual({
      items: all.items.slice(10, 15),
      nextCursor: '15',
      total: version,
    });
    const listed = JSON.stringify([all, await spansOf(id)]);
    for (const { request, response } of await server.calls(id)) {
      for (const text of [request.messages[0]?.content, response?.content]) {
        expect(listed).not.toContain(JSON.stringify(text).slice(1, 60));
      }
    }
  });
});
