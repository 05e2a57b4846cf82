import { describe, expect, it } from '@jest/globals';
import { refusal } from '../../support/problems.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';

describe('a server that is told to stop behind a load balancer', () => {
  const on = sharedServer('sqlite', { SHUTDOWN_DELAY_MS: '600000' });

  it('is not ready but still answers, and leaves new tasks to the next server', async () => {
    const { server, world } = on;
    void server.program.kill('SIGTERM');
    await server.program.printed(/Stopping/);

    expect(await refusal(fetch(`${server.url}/readyz`), 503)).toContain('stopping');
    const { id } = await server.client.createTask(harbourTask());
    expect((await server.client.listTasks()).items).toMatchObject([{ id }]);
    expect((await server.events(id)).map(({ type }) => type)).not.toContain('task/claimed');

    expect(await server.program.kill('SIGTERM')).toBeNull();
    expect(world.model.received).toEqual([]);
    const next = await on.restart();
    expect((await next.atRest(id)).approval).toBeTruthy();
  });

  it('ends by itself after the delay', async () => {
    const server = await on.restart({ SHUTDOWN_DELAY_MS: '50' });

    expect(await server.program.kill('SIGTERM')).toBe(0);
  });
});
