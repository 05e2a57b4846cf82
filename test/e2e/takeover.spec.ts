import { statSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { answerEverything } from '../support/shared-server.js';
import { dialects, hasMysql } from '../support/stores.js';
import { paidBodies, payloads, typesOf } from '../support/task-history.js';
import { bodiesSince, filesOf, heldAt, publishedPath } from '../support/task-steps.js';
import { worlds } from '../support/worlds.js';

describe.each(dialects)('a second server on %s', (dialect) => {
  const newWorld = worlds(dialect);

  it('leaves tasks to the leader, and takes them over when it dies', async () => {
    const world = await newWorld();
    const leader = await world.serve();
    const { id } = await heldAt({ world, server: leader }, 'outline');
    world.model.script();
    const second = await world.serve();
    // A whole task goes by, in which a server that ignored the lock would have made its claim.
    await second.run();
    expect(payloads(await second.events(id), 'task/claimed')).toHaveLength(1);
    const paid = await paidBodies(second, id);
    const earlier = world.model.received.length;

    await leader.program.kill();
    const task = await second.answer(await second.atRest(id), 'approve');

    expect(task.status).toBe('done');
    expect(paid).not.toEqual([]);
    expect(bodiesSince(world, earlier).filter((body) => paid.includes(body))).toEqual([]);
    expect(filesOf(world, id)).toEqual([task.article?.markdown]);
  });
});

// On SQLite a frozen process keeps its file lock, so the engine's own specs stage that takeover.
if (hasMysql) {
  describe('a frozen leader on mysql', () => {
    const newWorld = worlds('mysql');

    it('adds nothing but its paid reply when it wakes after a takeover', async () => {
      const world = await newWorld();
      const frozen = await world.serve();
      const { id } = await heldAt({ world, server: frozen }, 'outline');
      world.model.script();
      frozen.program.child.kill('SIGSTOP');
      const second = await world.serve();
      const task = await second.answer(await second.atRest(id), 'approve');
      const path = publishedPath(world, `${id}.md`);
      const { ino, mtimeMs } = statSync(path);
      const earlier = world.model.received.length;

      answerEverything(world);
      frozen.program.child.kill('SIGCONT');
      await eventually('the late reply', async () => {
        return (await frozen.client.getTask(id)).version > task.version;
      });
      // Its exit shows that it has nothing more to do.
      expect(await frozen.program.kill('SIGTERM')).toBe(0);

      expect(typesOf((await second.events(id)).slice(task.version))).toEqual(['agent/response']);
      expect((await second.calls(id)).filter(({ response }) => !response)).toEqual([]);
      expect(bodiesSince(world, earlier)).toEqual([]);
      expect(filesOf(world, id)).toEqual([task.article?.markdown]);
      expect(statSync(path)).toMatchObject({ ino, mtimeMs });
    });
  });
}
