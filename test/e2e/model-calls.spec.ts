import { describe, expect, it } from '@jest/globals';
import { sharedServer } from '../support/shared-server.js';

describe('model calls', () => {
  const on = sharedServer('sqlite');

  it('are retried without being told to, and each retry is in the log', async () => {
    const { server, world } = on;
    const faults = [{ status: 503 }, { status: 429 }, { reset: 'midway' }] as const;
    world.model.script(
      ...faults.map((fault) => ({ ...fault, role: 'outline', times: 1 }) as const),
    );
    const before = world.model.received.length;

    const task = await server.run();

    expect(task.approval?.kind).toBe('publish');
    const retries = (await server.events(task.id)).filter(({ type }) => type === 'system/retry');
    expect(retries.map(({ payload }) => payload)).toMatchObject([
      { role: 'outline', retry: 1, message: expect.stringContaining('503') },
      { role: 'outline', retry: 2, message: expect.stringContaining('throttling') },
      { role: 'outline', retry: 3, message: expect.stringContaining('connection') },
    ]);
    const calls = await server.calls(task.id);
    expect(calls).toHaveLength(world.model.received.length - before);
    expect(calls.filter(({ error }) => error !== null)).toHaveLength(faults.length);
  });

  it("go to the model of their role's tier", async () => {
    const { server, world } = on;
    const calls = await server.calls((await server.run()).id);
    const [pin] = await world.store.sql<{ payload: string }>(
      "SELECT payload FROM event_log WHERE type = 'config/pinned'",
    );
    const { agents } = JSON.parse(pin?.payload ?? '') as {
      agents: Record<string, { tier: string }>;
    };

    const models = calls.map(({ request }) => request.model);
    expect(models).toEqual(calls.map(({ role }) => `stand-in-${agents[role]?.tier}`));
    expect(new Set(models)).toEqual(new Set(['stand-in-fast', 'stand-in-strong']));
  });

  it('record the tokens that the endpoint reported, for unusable replies too', async () => {
    const { server, world } = on;
    const usage = { prompt_tokens: 70, completion_tokens: 5 };
    const cached = { ...usage, prompt_tokens_details: { cached_tokens: 30 } };
    world.model.script({ body: JSON.stringify({ choices: [], usage: cached }) });
    const before = world.model.received.length;

    const task = await server.run();

    const calls = world.model.received.length - before;
    expect(calls).toBeGreaterThan(1);
    const { byStage, ...total } = task.usage;
    expect(total).toEqual({
      calls,
      inputTokens: 70 * calls,
      outputTokens: 5 * calls,
      cachedTokens: 30 * calls,
      totalTokens: 75 * calls,
      estimated: false,
      cost: null,
    });
    expect(Object.values(byStage)).toEqual([total]);
    expect((await server.client.listTasks({ limit: 1 })).items[0]?.usage).toEqual(task.usage);
  });
});
