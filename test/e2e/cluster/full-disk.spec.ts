import { execFileSync, spawnSync } from 'node:child_process';
import { describe, expect, it } from '@jest/globals';
import { harbourTask } from '../../support/sources.js';
import { heldAt, outcomeOf } from '../../support/task-steps.js';
import { worlds } from '../../support/worlds.js';

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

// A limit on the size of its files refuses a process's writes as a full disk does, and needs no root.
(hasPrlimit ? describe : describe.skip)('SQLite on a disk that takes no more', () => {
  const newWorld = worlds('sqlite');

  it('refuses commands, calls no model, and carries on by itself when there is room', async () => {
    const world = await newWorld();
    const server = await world.serve();
    const limit = (bytes: string): unknown =>
      execFileSync('prlimit', [`--pid=${server.program.child.pid}`, `--fsize=${bytes}:`]);
    const { id } = await heldAt({ world, server }, 'outline');
    const calls = world.model.received.length;

    limit('1');
    world.model.script();
    world.model.release();

    await expect(server.client.createTask(harbourTask())).rejects.toMatchObject({
      status: 503,
      message: expect.stringContaining('disk'),
    });
    await server.program.printed(/Task \S+ is held up/);
    expect(await outcomeOf(server.client.getTask(id))).toBe('accepted');
    expect(world.model.received).toHaveLength(calls);

    limit('unlimited');

    expect((await server.answer(await server.atRest(id), 'approve')).status).toBe('done');
    expect((await server.client.listTasks()).items).toMatchObject([{ id }]);
    expect(await server.program.kill('SIGTERM')).toBe(0);
    expect(await world.cli(['log', 'verify']).finish()).toBe(0);
  });
});
