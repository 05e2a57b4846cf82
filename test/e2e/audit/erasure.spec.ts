import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import type { Task } from '#sdk';
import { ended, jsonOf } from '../../support/command-line.js';
import { NO_TASK, refusal } from '../../support/problems.js';
import { answerEverything, sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';
import { dialects } from '../../support/stores.js';
import { heldAt } from '../../support/task-steps.js';

const why = { reason: 'The source withdrew their consent.' };

describe.each(dialects)('erasing a task on %s', (dialect) => {
  const scene = sharedServer(dialect);
  const erase = (id: string): Promise<Response> => scene.server.post(`/tasks/${id}/erase`, why);

  /** The name is in its brief, its source and its prompts, and in the comment that ends it. */
  async function rejectedAbout(name: string): Promise<Task> {
    const request = harbourTask({ brief: `What ${name} saw of Marl harbour`, audience: name });
    request.sources?.push({ title: name, text: `${name} watched the harbour wall fall in 2018.` });
    return scene.server.answer(await scene.server.run(request), 'reject', `Ask ${name} first.`);
  }

  /** The tables that hold the text and, with SQLite, the files. */
  async function placesOf(text: string): Promise<string[]> {
    const { store } = scene.world;
    const places = readdirSync(store.dataDir)
      .filter((name) => /^(imprimatur\.db(-wal)?|checkpoints.*)$/.test(name))
      .filter((name) => readFileSync(join(store.dataDir, name)).includes(text));
    for (const table of await store.tables()) {
      const rows = await store.sql(`SELECT * FROM ${table}`);
      if (JSON.stringify(rows).includes(text)) places.push(table.replace(/_v\d.*/, ''));
    }
    return places;
  }

  it('takes its texts from everywhere, keeps who asked and why, and leaves the log provable', async () => {
    const { server, world } = scene;
    const [task, other] = [await rejectedAbout('Quillfeather'), await rejectedAbout('Marchbanks')];
    await Promise.all([server.client.listTasks(), server.client.getTimeline(task.id)]);
    const kept = await server.client.audit.getCheckpoint();
    expect(await placesOf('Quillfeather')).toEqual(
      expect.arrayContaining(['event_log', 'tasks', 'timeline']),
    );

    const answer = await (await erase(task.id)).json();

    const record = { taskId: task.id, by: 'admin', at: expect.any(String), ...why };
    expect(answer).toEqual({ ...record, forks: [] });
    expect(await placesOf('Quillfeather')).toEqual([]);
    for (const path of [
      '',
      '?at=1',
      '/events',
      '/calls',
      '/timeline',
      '/revisions',
      '/retention',
    ]) {
      expect(await refusal(server.fetch(`/tasks/${task.id}${path}`), 410)).toContain(why.reason);
    }
    await refusal(server.post(`/tasks/${task.id}/cancel`, {}), 410);
    expect(await (await erase(task.id)).json()).toEqual(answer);

    await ended(world.cli(['projections', 'rebuild']), 0);
    expect((await server.client.listTasks()).items.map(({ id }) => id)).toEqual([other.id]);
    expect(await server.client.getTask(other.id)).toEqual(other);
    expect(await server.client.audit.listErasures()).toEqual({
      items: [record],
      nextCursor: null,
    });
    const verification = await server.client.audit.verifyLog({ checkpoints: [kept] });
    expect(verification).toMatchObject({ ok: true, erasedStreams: 1 });
  });

  it('lists the forks that hold copies, until they are erased too', async () => {
    const { client } = scene.server;
    const { id } = await rejectedAbout('Hollowell');
    const child = await client.forkTask(id, { start: false });
    const grandchild = await client.forkTask(child.id, { start: false });
    await Promise.all([client.cancelTask(child.id), client.cancelTask(grandchild.id)]);
    const forksAfter = async (erased: string): Promise<string[]> =>
      (await client.audit.eraseTask(erased, why)).forks;

    expect(await forksAfter(child.id)).toEqual([grandchild.id]);
    expect(await forksAfter(id)).toEqual([grandchild.id]);
    expect(await placesOf('Hollowell')).toContain('event_log');
    expect(await forksAfter(grandchild.id)).toEqual([]);
    expect(await placesOf('Hollowell')).toEqual([]);
  });

  it("takes a fork's own prompts, which its forks keep until they are erased too", async () => {
    const { server } = scene;
    const system = 'You are the writer. Never name Wrenfield, who is our source.';
    const original = await server.run();
    const child = await server.client.forkTask(original.id, { prompts: { write: { system } } });
    await server.answer(await server.atRest(child.id), 'reject');
    const brief = 'How Marl harbour got its ferries back';
    const grandchild = await server.client.forkTask(child.id, { brief, start: false });

    await erase(child.id);
    await server.client.startTask(grandchild.id);
    await server.answer(await server.atRest(grandchild.id), 'reject');
    const written = (await server.calls(grandchild.id)).filter(({ role }) => role === 'write');
    expect(written.map(({ request, reused }) => [request.messages[0]?.content, reused])).toEqual(
      Array(3).fill([system, null]),
    );

    await erase(grandchild.id);
    expect(await placesOf('Wrenfield')).toEqual([]);
  });

  it('is refused for a task that has not ended, and for what is no task', async () => {
    const task = await scene.server.unstarted();

    expect(await refusal(erase(task.id), 409)).toContain('It is pending');
    for (const id of [NO_TASK, 'log']) await refusal(erase(id), 404);
    expect(
      await refusal(scene.server.post(`/tasks/${task.id}/erase`, { reason: ' ' }), 400),
    ).toContain('reason');
  });

  it('waits for every legal hold to be released', async () => {
    const { server, world } = scene;
    const { id } = await rejectedAbout('Thistlewood');
    const once = { idempotencyKey: 'case-12' };
    for (const _ of [1, 2]) await server.client.audit.placeHold(id, { reason: 'Case 12' }, once);
    const { holds } = await jsonOf<{ holds: unknown[] }>(
      world.cli(['hold', id, '--reason', '第13号案件', '--json']),
    );
    expect(holds).toMatchObject([{ id: 'h1', by: 'admin' }, { id: 'h2' }]);
    const release = (holdId: string): Promise<Response> =>
      server.post(`/tasks/${id}/release-hold`, { holdId, reason: 'Settled' });

    await release('h1');
    expect(await refusal(release('h1'), 409)).toContain('In force: h2');
    expect(await refusal(erase(id), 409)).toContain('第13号案件');
    await server.client.audit.releaseHold(id, { holdId: 'h2', reason: 'Settled' });
    expect(await server.client.audit.getRetention(id)).toEqual({
      holds: [],
      retainedUntil: null,
      obstacles: [],
    });
    expect((await erase(id)).status).toBe(200);
  });

  it('waits for the retention period of published work, and asks on the command line', async () => {
    const { server, world } = scene;
    const { id } = await server.answer(await server.run(), 'approve');
    expect(await refusal(erase(id), 409)).toMatch(/Published work is kept until 20/);
    const command = () => world.cli(['erase', id, '--reason', 'Asked'], { RETENTION_DAYS: '0' });

    await ended(command(), 1, 'y\n');
    expect((await server.client.getTask(id)).status).toBe('done');
    await ended(command(), 0, 'erase\n');
    expect(await refusal(server.fetch(`/tasks/${id}?at=1`), 410)).toContain('erased by cli:');
  });

  it('is not undone by a call that was still in flight', async () => {
    const { server, world } = scene;
    const request = harbourTask({ audience: 'Pennywhistle' });
    const { id } = await heldAt(scene, 'outline', { request });
    await server.client.cancelTask(id);
    expect((await erase(id)).status).toBe(200);
    answerEverything(world);

    expect((await server.run()).status).toBe('awaiting_approval');
    const kept = "SELECT type FROM event_log WHERE stream_id = ? AND payload <> ''";
    expect(await world.store.sql(kept, [id])).toEqual([{ type: 'stream/erased' }]);
    expect(await placesOf('Pennywhistle')).toEqual([]);
  });
});
