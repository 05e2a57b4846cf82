import { describe, expect, it } from '@jest/globals';
import { sharedServer } from '../support/shared-world.js';
import { dialects } from '../support/stores.js';

describe.each(dialects)('model calls on %s', (dialect) => {
  const on = sharedServer(dialect);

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
});
