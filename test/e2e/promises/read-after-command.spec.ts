import { describe, expect, it } from '@jest/globals';
import type { Task } from '#sdk';
import { harbourTask } from '../../support/sources.js';
import { dialects } from '../../support/stores.js';
import { approvalOf } from '../../support/task-steps.js';
import { type Server } from '../../support/world.js';
import { worlds } from '../../support/worlds.js';

/** The reads go out together, so that none gives another the time to catch up. */
async function seenBy({ client }: Server, { id }: Task): Promise<object> {
  const [task, tasks, approvals] = await Promise.all([
    client.getTask(id),
    client.listTasks(),
    client.listApprovals(),
  ]);
  return {
    byId: task.status,
    listed: tasks.items.find((item) => item.id === id)?.status,
    queued: JSON.stringify(approvals.items).includes(id),
  };
}

describe.each(dialects)('promise 7 on %s', (dialect) => {
  const newWorld = worlds(dialect);

  it('a read in one process reflects a command in another', async () => {
    const world = await newWorld();
    const one = await world.serve();
    const two = await world.serve();
    const inState = (status: string, queued = false): object => ({
      byId: status,
      listed: status,
      queued,
    });

    // A stale read can be right by luck, but not this often.
    for (let round = 0; round < 6; round++) {
      const [writer, reader] = round % 2 === 0 ? [one, two] : [two, one];
      const created = await writer.client.createTask(harbourTask({ start: false }));
      expect(await seenBy(reader, created)).toEqual(inState('pending'));

      await writer.client.startTask(created.id);
      const task = await writer.atRest(created.id);
      expect(await seenBy(reader, task)).toEqual(inState('awaiting_approval', true));

      await writer.client.approve(task.id, { ...approvalOf(task), action: 'reject' });
      expect(await seenBy(reader, task)).toEqual(inState('blocked'));
    }
  });
});
