import { beforeAll, describe, expect, it } from '@jest/globals';
import { everyItem, type Page, type Task } from '#sdk';
import { refusal } from '../../support/problems.js';
import { sharedServer } from '../../support/shared-server.js';
import { oneDialect } from '../../support/stores.js';

describe.each(oneDialect)('reading on %s', (dialect) => {
  const on = sharedServer(dialect);

  let done: Task, atPublish: Task, escalated: Task, cancelled: Task;
  const idsOf = ({ items }: Page<{ id: string }>): string[] => items.map(({ id }) => id);
  const get = async (path: string): Promise<Page<unknown>> =>
    (await (await on.server.fetch(path)).json()) as Page<unknown>;

  beforeAll(async () => {
    const { server, world } = on;
    done = await server.answer(await server.run(), 'approve');
    atPublish = await server.run();
    world.model.script({ failReview: true });
    escalated = await server.run();
    cancelled = await server.client.cancelTask((await server.run()).id);
  });

  it.each(['/tasks', '/approvals', '/tasks/ID/events', '/tasks/ID/calls', '/tasks/ID/timeline'])(
    'pages through %s with nothing lost or repeated',
    async (template) => {
      const path = template.replace('ID', done.id);
      const { items: all } = await get(`${path}?limit=1000`);
      expect(all.length).toBeGreaterThan(1);

      for (const limit of [1, 3, all.length]) {
        let pages = 0;
        const paged = await everyItem((cursor) => {
          pages++;
          return get(`${path}?limit=${limit}${cursor ? `&cursor=${cursor}` : ''}`);
        });
        expect(paged).toEqual(all);
        expect(pages).toBe(Math.ceil(all.length / limit));
      }
    },
  );

  it('lists tasks newest first, by status, target and time', async () => {
    const list = async (filter: object): Promise<string[]> =>
      idsOf(await on.server.client.listTasks({ createdFrom: done.createdAt, ...filter }));

    expect(await list({ target: done.target })).toEqual(
      [cancelled, escalated, atPublish, done].map(({ id }) => id),
    );
    expect(await list({ target: 'another' })).toEqual([]);
    expect(await list({ status: 'awaiting_approval' })).toEqual([escalated.id, atPublish.id]);
    expect(await list({ status: 'done,cancelled' })).toEqual([cancelled.id, done.id]);
    expect(await list({ createdBefore: escalated.createdAt })).toEqual([atPublish.id, done.id]);
  });

  it.each([1, 2, 3])('pages through several statuses, %d at a time', async (limit) => {
    const filter = { status: 'done,writing,awaiting_approval,done', limit };
    const items = await everyItem((cursor) => on.server.client.listTasks({ ...filter, cursor }));

    expect(items.map(({ id }) => id)).toEqual([escalated.id, atPublish.id, done.id]);
  });

  it('pages through a range of dates', async () => {
    const filter = { createdFrom: atPublish.createdAt, limit: 1 };
    const items = await everyItem((cursor) => on.server.client.listTasks({ ...filter, cursor }));

    expect(items.map(({ id }) => id)).toEqual([cancelled.id, escalated.id, atPublish.id]);
  });

  it('lists only open gates, oldest first and by kind', async () => {
    const { client } = on.server;
    const open = [atPublish, escalated].map(({ approval }) => approval?.id);
    expect(idsOf(await client.listApprovals()).slice(-2)).toEqual(open);
    expect(idsOf(await client.listApprovals({ kind: 'review_escalation' }))).toEqual([open[1]]);
  });

  it('shows a task as of any of its events, and of no other', async () => {
    const { server } = on;
    let status: unknown = 'pending';
    for (const { seq, ts, type, payload } of await server.events(done.id)) {
      if (type === 'task/status') status = payload['status'];
      const then = await server.client.getTask(done.id, { at: seq });
      expect(then).toMatchObject({ version: seq, updatedAt: ts, status });
    }
    expect(await server.client.getTask(done.id, { at: 1 })).toMatchObject({ article: null });
    expect(await server.client.getTask(done.id, { at: done.version })).toEqual(done);
    for (const at of [0, 1.5, done.version + 1]) {
      expect(await refusal(server.fetch(`/tasks/${done.id}?at=${at}`), 400)).toMatch(/^at/);
    }
  });

  it('keeps its place in the list of tasks while new ones arrive', async () => {
    const { client } = on.server;
    const { nextCursor } = await client.listTasks({ limit: 2 });
    await on.server.unstarted();
    const next = await client.listTasks({ limit: 2, cursor: nextCursor ?? '' });
    expect(idsOf(next)).toEqual([atPublish.id, done.id]);
  });
});
