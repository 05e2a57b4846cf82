import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { sharedServer } from '../../support/shared-server.js';
import { teaTask } from '../../support/sources.js';
import { dialects } from '../../support/stores.js';
import { approvalOf, filesOf, outcomeOf, publishedPath } from '../../support/task-steps.js';

describe.each(dialects)('promise 4 on %s: only approved bytes are published', (dialect) => {
  const scene = sharedServer(dialect);

  /** Appends a row that is right in all that SQL can make right. Its mac is a real row's. */
  async function forge(id: string, seq: number, type: string, data: object): Promise<void> {
    const { store } = scene.world;
    const payload = JSON.stringify(data);
    await store.sql(
      `INSERT INTO event_log (id, stream_id, seq, ts, type, payload, metadata, digest, mac)
       SELECT id + 1, ?, ?, ts, ?, ?, metadata, ?, mac FROM event_log ORDER BY id DESC LIMIT 1`,
      [id, seq, type, payload, hash('sha256', payload, 'hex')],
    );
  }

  it('publishes what the gate showed, once, and nothing before', async () => {
    const { server, world } = scene;
    const task = await server.run(teaTask());
    expect(filesOf(world, task.id)).toEqual([]);

    await server.answer(task, 'approve');

    const bytes = readFileSync(publishedPath(world, `${task.id}.md`));
    expect(bytes).toEqual(Buffer.from(task.article?.markdown ?? 'No article'));
    expect(await outcomeOf(server.client.approve(task.id, approvalOf(task)))).toBe(409);
    expect(await outcomeOf(server.client.retryTask(task.id))).toBe(409);
    expect(filesOf(world, task.id)).toHaveLength(1);
  });

  it('refuses the approval of an earlier draft, or of another task', async () => {
    const { server, world } = scene;
    const [first, other] = await Promise.all([server.run(), server.run()]);
    const second = await server.answer(first, 'request_changes', 'Reorder it.');
    expect(second.article?.markdown).not.toBe(first.article?.markdown);

    expect(await outcomeOf(server.client.approve(first.id, approvalOf(first)))).toBe(409);
    expect(await outcomeOf(server.client.approve(first.id, approvalOf(other)))).toBe(409);

    expect(await server.client.getTask(first.id)).toEqual(second);
    await server.answer(second, 'approve');
    expect(filesOf(world, first.id)).toEqual([second.article?.markdown]);
  });

  it('publishes nothing that was rejected', async () => {
    const { server, world } = scene;
    const task = await server.run();

    expect((await server.answer(task, 'reject')).status).toBe('blocked');

    expect(await outcomeOf(server.client.approve(task.id, approvalOf(task)))).toBe(409);
    expect(filesOf(world, task.id)).toEqual([]);
  });

  it('does not act on an approval that was forged with SQL', async () => {
    const { server, world } = scene;
    const task = await server.run();

    await forge(task.id, task.version + 1, 'human/approval_resolved', approvalOf(task));
    await forge(task.id, task.version + 2, 'task/status', { status: 'delivering' });

    await server.program.printed(new RegExp(`${task.id} is held up.*changed outside`));
    await expect(server.client.getTask(task.id)).rejects.toThrow('changed outside');
    expect((await server.answer(await server.run(), 'approve')).status).toBe('done');
    expect(filesOf(world, task.id)).toEqual([]);
  });

  it('does not publish a draft that was altered with SQL at the gate', async () => {
    const { world } = scene;
    const task = await scene.server.run();
    await world.store.sql(
      "UPDATE event_log SET payload = REPLACE(payload, '42 million', '24 million') WHERE stream_id = ?",
      [task.id],
    );
    // The running server remembers the true text, so only a new one reads the altered rows.
    const { client } = await scene.restart();

    await expect(client.approve(task.id, approvalOf(task))).rejects.toThrow('changed outside');
    expect(filesOf(world, task.id)).toEqual([]);
  });
});
