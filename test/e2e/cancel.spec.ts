import { describe, expect, it } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { answerEverything, sharedServer } from '../support/shared-server.js';
import { harbourTask, teaTask } from '../support/sources.js';
import { oneDialect } from '../support/stores.js';
import { logged } from '../support/task-history.js';
import { approvalOf, heldAt, outcomeOf } from '../support/task-steps.js';

describe.each(oneDialect)('cancelling on %s', (dialect) => {
  // With room for two tasks and one of them held, a third runs only once the cancelled run is over.
  const scene = sharedServer(dialect, { TASK_CONCURRENCY: '2' });

  /** Cancels one task beside another that is in mid-call, and reports how all concerned fared. */
  async function cancelBesideAnother(
    begin: () => Promise<string>,
    through = scene.server,
  ): Promise<object> {
    const { server, world } = scene;
    const bystander = await heldAt(scene, 'research', { request: teaTask() });
    const id = await begin();
    const earlier = world.model.received.length;
    world.model.script();

    const cancelled = await through.client.cancelTask(id);
    const next = await server.run(teaTask());
    const open = (): unknown[] => world.model.received.filter(({ state }) => state === 'open');
    await eventually('the calls to be aborted', () => open().length <= 1);
    const bystanderCall = bystander.call.state;
    answerEverything(world);

    return {
      status: cancelled.status,
      others: [bystanderCall, next.status, (await server.atRest(bystander.id)).status],
      laterEvents: (await server.events(id)).slice(cancelled.version),
      laterCalls: world.model.received.slice(earlier).filter((one) => one.bytes.includes('Marl')),
    };
  }

  const CLEANLY = {
    status: 'cancelled',
    others: ['open', 'awaiting_approval', 'awaiting_approval'],
    laterEvents: [],
    laterCalls: [],
  };

  const inMidCall = async (): Promise<string> => (await heldAt(scene, 'outline')).id;

  it('aborts a call, and nothing follows', async () => {
    expect(await cancelBesideAnother(inMidCall)).toEqual(CLEANLY);
  });

  it('aborts a call that another process is making', async () => {
    const other = await scene.world.serve();

    expect(await cancelBesideAnother(inMidCall, other)).toEqual(CLEANLY);
    await other.program.kill();
  });

  it('ends a wait between retries', async () => {
    const inBackoff = async (): Promise<string> => {
      // Longer than the test's patience, so a wait that went on would fail it.
      scene.world.model.script({ status: 429, headers: { 'retry-after': '120' } });
      const { id } = await scene.server.client.createTask(harbourTask());
      await logged(scene.server, id, 'system/retry');
      return id;
    };

    expect(await cancelBesideAnother(inBackoff)).toEqual(CLEANLY);
  });

  it('closes an open gate', async () => {
    const { client } = scene.server;
    const task = await scene.server.run();

    expect(await client.cancelTask(task.id)).toMatchObject({ status: 'cancelled', approval: null });
    expect(await outcomeOf(client.approve(task.id, approvalOf(task)))).toBe(409);
  });
});
