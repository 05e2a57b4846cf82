import { describe, expect, it } from '@jest/globals';
import { everyItem, type SheetOptions, type TaskSummary } from '#sdk';
import { eventually } from '../../support/eventually.js';
import { addPerson } from '../../support/people.js';
import { answerEverything, holdCalls, sharedServer } from '../../support/shared-server.js';
import { batchIn, briefs } from '../../support/sheets.js';
import { teaTask } from '../../support/sources.js';
import { oneDialect } from '../../support/stores.js';

const LIMITS = { TASK_CONCURRENCY: '4', LLM_CONCURRENCY: '3' };

describe.each(oneDialect)('a running batch, on %s', (dialect) => {
  const on = sharedServer(dialect, LIMITS);
  const upload = async (topic: string, count: number, options?: SheetOptions): Promise<string> =>
    (await on.server.client.batches.create(briefs(topic, count), options)).batch?.id ?? '';
  const tasksOf = (batch: string): Promise<TaskSummary[]> =>
    everyItem((cursor) => on.server.client.listTasks({ batch, cursor }));
  const openCalls = (count: number): Promise<unknown> =>
    eventually(`${count} open calls`, () => {
      return on.world.model.received.filter(({ state }) => state === 'open').length === count;
    });

  it('lets a single task through while every one of its calls hangs, and is cancelled', async () => {
    const { server, world } = on;
    world.model.script({ hold: true, containing: 'harbour' });
    const id = await upload('hanging', 6);
    await openCalls(2);

    expect((await server.run(teaTask())).approval?.kind).toBe('publish');
    expect(await server.client.batches.get(id)).toMatchObject({
      running: 3,
      waiting: 3,
      usage: { totalTokens: 0 },
    });
    expect(await server.client.batches.cancel(id, { keepStarted: true })).toMatchObject({
      cancelled: 3,
      batch: { state: 'cancelled', waiting: 0 },
    });
    const report = await server.client.batches.cancel(id);
    expect([report.cancelled, report.batch.byStatus]).toEqual([3, { cancelled: 6 }]);
  });

  it('stops at its budget, and goes on when that is raised', async () => {
    const { server } = on;
    const { batches } = server.client;
    const [one] = await tasksOf((await batchIn(server, await upload('gauge', 1), 'finished')).id);
    const each = one?.usage.totalTokens ?? 0;
    const budget = each * 3;
    const id = await upload('bounded', 5, { budget });

    const short = await batchIn(server, id, 'out_of_budget');
    expect(short.usage.totalTokens).toBeGreaterThan(each);
    expect(short.usage.totalTokens).toBeLessThanOrEqual(budget);
    const tasks = await tasksOf(id);
    const stalled = tasks.filter(({ approval }) => approval?.kind === 'budget');
    expect(stalled).toHaveLength(1);
    // Neither its gate nor starting a task by hand is a way round.
    const verdict = { approvalId: stalled[0]?.approval?.id ?? '', action: 'approve' } as const;
    const approving = server.client.approve(stalled[0]?.id ?? '', verdict);
    await expect(approving).rejects.toThrow("Raise the batch's budget");
    await server.client.startTask(tasks[0]?.id ?? '');
    expect((await server.atRest(tasks[0]?.id ?? '')).approval?.kind).toBe('budget');
    expect((await batches.get(id)).usage.totalTokens).toBeLessThanOrEqual(budget);

    await expect(batches.raiseBudget(id, 5)).rejects.toThrow('must be more than');
    await batches.raiseBudget(id, each * 15);
    await batchIn(server, id, 'finished');
    expect((await tasksOf(id)).map(({ approval }) => approval?.kind)).toEqual(
      tasks.map(() => 'publish'),
    );

    // Its share was taken back for the others, and it gets a new one.
    const first = await server.client.getTask(tasks.at(-1)?.id ?? '');
    await server.client.rewriteSection(first.id, { sectionId: 's1', instruction: 'Shorter.' });
    await eventually('the rewrite', async () => {
      const { approval, usage } = await server.client.getTask(first.id);
      return approval?.kind === 'publish' && usage.calls > first.usage.calls;
    });
  });

  it("acts with its owner's present rights, retries, and says what it cannot cancel", async () => {
    const { server, world } = on;
    const mei = await addPerson(server, 'mei', ['author']);
    const ben = await addPerson(server, 'ben', ['author']);
    world.model.script({ hold: true, status: 400 });
    const id = (await mei.client.batches.create(briefs('rights', 4))).batch?.id ?? '';
    const third = (await tasksOf(id))[1]?.id ?? '';
    await eventually('three to start', async () => (await server.client.getTask(third)).started);
    await server.client.access.changeUser('mei', { roles: ['approver'] });
    world.model.script({ status: 400 });
    world.model.release();
    const stuck = await batchIn(server, id, 'finished');
    expect([stuck.byStatus, stuck.refused.length]).toEqual([{ failed: 3, pending: 1 }, 1]);

    answerEverything(world);
    await server.client.access.changeUser('mei', { roles: ['author'] });
    await mei.client.batches.retry(id);
    expect(await batchIn(server, id, 'finished')).toMatchObject({
      byStatus: { awaiting_approval: 4 },
      refused: [],
    });

    const taskId = stuck.refused[0] ?? '';
    await server.client.signoff.reassign(taskId, ben.actor);
    expect(await mei.client.batches.cancel(id)).toMatchObject({
      cancelled: 3,
      notCancelled: [{ taskId, reason: 'It has passed to someone else.' }],
    });
  });

  it('cancels a task that is scheduled, and leaves one that is published', async () => {
    const { server } = on;
    const { client } = server;
    const editor = await addPerson(server, 'ada', ['approver']);
    const { id } = await batchIn(server, await upload('approved', 2), 'finished');
    const [later = '', now = ''] = (await tasksOf(id)).map((task) => task.id);
    await client.publishing.editPlan(later, { at: new Date(Date.now() + 3_600_000).toISOString() });
    for (const taskId of [later, now]) {
      const approvalId = (await server.atRest(taskId)).approval?.id ?? '';
      await client.signoff.submit(taskId, { approvalId });
      await editor.client.approve(taskId, { approvalId, action: 'approve' });
    }
    await eventually('both to settle', async () => {
      const { byStatus } = await client.batches.get(id);
      return byStatus['scheduled'] === 1 && byStatus['done'] === 1;
    });
    expect((await client.batches.cancel(id)).batch.byStatus).toEqual({ cancelled: 1, done: 1 });
  });

  it('is taken over by another process, which starts each task once', async () => {
    const held = holdCalls(on.world);
    const id = await upload('shared', 5, { budget: 10_000_000 });
    await held;
    const other = await on.world.serve(LIMITS);
    await other.client.projections.rebuild('batches');
    expect((await other.client.batches.get(id)).running).toBe(3);
    answerEverything(on.world);
    await on.restart();

    expect((await batchIn(other, id, 'finished')).byStatus).toEqual({ awaiting_approval: 5 });
    const starts = await on.world.store.sql(
      "SELECT stream_id FROM event_log WHERE type = 'task/started' GROUP BY stream_id HAVING COUNT(*) > 1",
    );
    expect(starts).toEqual([]);
    await other.program.kill();
  });

  it('completes an upload that a crash cut short', async () => {
    const { store } = on.world;
    const count = async (type: string): Promise<number> =>
      (await store.sql('SELECT id FROM event_log WHERE type = ?', [type])).length;
    const [tasks, batches] = [await count('task/created'), await count('batch/created')];
    const uploading = upload('crash', 400, { budget: 1 }).catch(() => 'cut short');
    await eventually('some tasks', async () => (await count('task/created')) > tasks);
    await on.server.program.kill();
    expect([await uploading, await count('batch/created')]).toEqual(['cut short', batches]);

    const { client } = await on.restart();
    await eventually('the batch', async () => (await count('batch/created')) > batches);
    expect((await client.batches.list()).items[0]).toMatchObject({ total: 400 });
    expect(await count('task/created')).toBe(tasks + 400);
    const csv = await (await client.exportTaskList({ q: 'crash' })).text();
    expect(new Set(csv.match(/crash \d+/g)).size).toBe(400);
  });
});
