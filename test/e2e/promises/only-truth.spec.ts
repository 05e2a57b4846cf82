import { rmSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { answerEverything, sharedServer } from '../../support/shared-server.js';
import { harbourTask, teaTask } from '../../support/sources.js';
import { dialects } from '../../support/stores.js';
import { filesOf, heldAt, publishedPath } from '../../support/task-steps.js';
import type { Server } from '../../support/world.js';

function everyRead(server: Server, ids: string[]): Promise<unknown[]> {
  const { client } = server;
  return Promise.all([
    client.listTasks(),
    client.listApprovals(),
    ...ids.flatMap((id) => [
      client.getTask(id),
      client.getTimeline(id),
      server.events(id),
      server.calls(id),
    ]),
  ]);
}

describe.each(dialects)('on %s', (dialect) => {
  const scene = sharedServer(dialect);

  it('promise 1: the log is the only truth', async () => {
    const { server: before, world } = scene;
    const finished = await before.answer(await before.run(), 'approve');
    const gated = await before.run(teaTask());
    const failed = await before.run(harbourTask({ sources: [] }));
    const { id: calling } = await heldAt(scene, 'outline');
    const resting = [finished.id, gated.id, failed.id];
    const reads = await everyRead(before, resting);
    const midCall = await before.client.getTask(calling);

    await before.program.kill();
    const spared = ['event_log', '__drizzle_migrations'];
    const tables = (await world.store.tables()).filter((name) => !spared.includes(name));
    for (const table of tables) await world.store.sql(`DELETE FROM ${table}`);
    expect(await world.store.sql('SELECT * FROM tasks')).toEqual([]);
    const after = await scene.restart();

    expect(await everyRead(after, resting)).toEqual(reads);
    expect(await after.client.getTask(calling, { at: midCall.version })).toEqual(midCall);
    answerEverything(world);
    for (const task of [gated, await after.atRest(calling)]) {
      expect((await after.answer(task, 'approve')).status).toBe('done');
      expect(filesOf(world, task.id)).toEqual([task.article?.markdown]);
    }
  });

  it('promise 6: rebuilding and replaying have no side effects', async () => {
    const { server, world } = scene;
    const { id, version } = await server.answer(await server.run(), 'approve');
    // With the file gone, a second delivery would show.
    rmSync(publishedPath(world, `${id}.md`));
    const traces = async (): Promise<unknown[]> => [
      world.model.received.length,
      world.published(),
      await world.store.sql('SELECT id, mac FROM event_log ORDER BY id'),
      await everyRead(server, [id]),
    ];
    const before = await traces();

    expect(await world.cli(['projections', 'rebuild']).finish()).toBe(0);
    for (let at = 1; at <= version; at++) {
      expect((await server.client.getTask(id, { at })).version).toBe(at);
    }

    expect(await traces()).toEqual(before);
  });
});
