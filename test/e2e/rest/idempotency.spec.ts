import { describe, expect, it } from '@jest/globals';
import type { Task } from '#sdk';
import { refusal } from '../../support/problems.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';
import { oneDialect } from '../../support/stores.js';

describe.each(oneDialect)('Idempotency-Key on %s', (dialect) => {
  const on = sharedServer(dialect);

  it('gives a repeat the first answer, although the task has moved on', async () => {
    const { client } = on.server;
    const first = await client.createTask(harbourTask(), { idempotencyKey: 'create' });
    const { id, approval } = await on.server.atRest(first.id);
    const verdict = { approvalId: approval?.id ?? '', action: 'approve' } as const;
    const approved = await client.approve(id, verdict, { idempotencyKey: 'approve' });
    expect(await on.server.atRest(id)).toMatchObject({ status: 'done' });
    const before = await on.world.store.logLength();

    expect(await client.createTask(harbourTask(), { idempotencyKey: 'create' })).toEqual(first);
    expect(await client.approve(id, verdict, { idempotencyKey: 'approve' })).toEqual(approved);
    await expect(client.approve(id, verdict)).rejects.toMatchObject({ status: 409 });
    expect(await on.world.store.logLength()).toBe(before);
  });

  it('makes one task of racing repeats', async () => {
    const before = await on.world.store.logLength();
    const create = (): Promise<Task> =>
      on.server.client.createTask(harbourTask({ start: false }), { idempotencyKey: 'race' });
    const [first, ...others] = await Promise.all(Array.from({ length: 12 }, create));

    for (const other of others) expect(other).toEqual(first);
    expect((await on.world.store.logLength()) - before).toBe(first?.version);
  });

  it('refuses a key that was used for another request', async () => {
    const key = { 'idempotency-key': 'reuse' };
    const request = harbourTask({ start: false });
    const { id } = (await (await on.server.post('/tasks', request, key)).json()) as Task;
    const before = await on.world.store.logLength();

    const another = on.server.post('/tasks', { ...request, brief: 'Another' }, key);
    expect(await refusal(another, 422)).toContain('Idempotency-Key');
    expect(await refusal(on.server.post(`/tasks/${id}/cancel`, {}, key), 422)).toContain(
      'Idempotency-Key',
    );
    expect(await on.world.store.logLength()).toBe(before);
  });
});
