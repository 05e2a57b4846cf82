import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { eventually } from '../../support/eventually.js';
import type { Program } from '../../support/programs.js';
import { harbourTask } from '../../support/sources.js';
import { redisUrl } from '../../support/stores.js';
import { duplicates, payloads, typesOf } from '../../support/task-history.js';
import { bodiesSince, heldAt } from '../../support/task-steps.js';
import { World, type Server } from '../../support/world.js';

(redisUrl ? describe : describe.skip)('a server and workers over Redis', () => {
  const env = { REDIS_URL: redisUrl ?? '', LLM_CONCURRENCY: '2', SHUTDOWN_GRACE_MS: '60000' };
  let [world, server, first] = [] as unknown as [World, Server, Program];
  beforeAll(async () => {
    world = await World.create('mysql');
    server = await world.serve(env, undefined, ['--no-tasks', '--no-projections']);
  });
  afterAll(() => world.close());

  it("leave a task to wait for a worker, whose events then reach the server's readers", async () => {
    const { id, version } = await server.client.createTask(harbourTask());
    expect((await server.client.listTasks()).items).toMatchObject([{ id, status: 'pending' }]);
    const events = server.client.followEvents(id, { after: version });

    first = await world.worker({ ...env, TASK_CONCURRENCY: '1' }, '--no-projections');

    for await (const { type } of events) if (type === 'human/approval_requested') break;
    expect((await server.client.listApprovals()).items).toMatchObject([{ taskId: id }]);
    expect((await server.answer(await server.atRest(id), 'approve')).status).toBe('done');
  });

  it('finish the call in flight at SIGTERM, and hand the task over', async () => {
    const earlier = world.model.received.length;
    const { id } = await heldAt({ world, server }, 'outline');
    await world.worker({ ...env, TASK_CONCURRENCY: '1' });

    const exited = first.kill('SIGTERM');
    await first.printed(/Stopping/);
    world.model.script();
    world.model.release();

    expect(await exited).toBe(0);
    expect((await server.atRest(id)).approval?.kind).toBe('publish');
    const events = await server.events(id);
    expect(payloads(events, 'task/claimed')).toHaveLength(2);
    expect(typesOf(events)).not.toContain('system/retry');
    expect(duplicates(bodiesSince(world, earlier))).toEqual([]);
  });

  it('publish while every place for a task is taken', async () => {
    const gate = await server.run();
    const { id } = await heldAt({ world, server }, 'outline');

    expect((await server.answer(gate, 'approve')).status).toBe('done');

    await server.client.cancelTask(id);
    world.model.script();
  });

  it('say that Redis is away, and still stop when told to', async () => {
    const closed = createServer();
    await once(closed.listen(0, '127.0.0.1'), 'listening');
    const { port } = closed.address() as AddressInfo;
    closed.close();
    const lonely = await world.worker(
      { REDIS_URL: `redis://127.0.0.1:${port}` },
      '--no-projections',
    );

    await lonely.printed(/Redis at .* Tasks wait for it/);

    expect(await lonely.kill('SIGTERM')).toBe(0);
  });

  it('keep to one limit on calls between them', async () => {
    await world.worker({ ...env, TASK_CONCURRENCY: '1' }, '--no-projections');
    world.model.script({ role: 'outline', hold: true }, { delayMs: 30 });
    const tasks = await Promise.all([1, 2].map(() => server.client.createTask(harbourTask())));
    // A worker takes one task, so both are at work, and each will ask for three sections at once.
    await eventually('both outlines to be asked for', () => {
      const open = world.model.received.filter(({ state }) => state === 'open');
      return open.filter(({ role }) => role === 'outline').length === 2;
    });

    world.model.peak = 0;
    world.model.release();

    for (const { id } of tasks) expect((await server.atRest(id)).approval?.kind).toBe('publish');
    expect(world.model.peak).toBe(2);
  });
});
