import { describe, expect, it } from '@jest/globals';
import type { Task } from '#sdk';
import { ended, jsonOf } from '../../support/command-line.js';
import { worlds } from '../../support/worlds.js';

describe('the tables of the command line', () => {
  const newWorld = worlds('sqlite');

  it('reports and rebuilds projections, and lists tasks from them', async () => {
    const world = await newWorld();
    const task = await jsonOf<Task>(world.cli(['write', 'Tides', '--json']), 1);
    const head = await world.store.logLength();

    await ended(world.cli(['projections', 'rebuild', 'tasks']), 0);

    expect(await world.store.sql('SELECT task_id FROM tasks')).toEqual([{ task_id: task.id }]);
    const status = await ended(world.cli(['projections', 'status']), 0);
    expect(status.stdout).toMatch(new RegExp(`^tasks +\\d+ +${head} +0 +live$`, 'm'));
    expect(status.stdout).toMatch(new RegExp(`^timeline +\\d+ +0 +${head} +unbuilt$`, 'm'));
    const list = await ended(world.cli(['tasks']), 0);
    expect(list.stdout).toMatch(new RegExp(`^${task.id} +failed .* Tides$`, 'm'));
  });
});
