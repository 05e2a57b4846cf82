import { describe, expect, it } from '@jest/globals';
import { deferred } from '../../../../test/support/deferred.js';
import { runners } from '../../../../test/support/runners.js';
import { oneDialect } from '../../../../test/support/stores.js';
import { payloads, typesOf } from '../../../../test/support/task-history.js';
import { eventually } from '../../../../test/support/eventually.js';
import { LocalLine } from '../queue/local-line.js';
import { TaskQueue } from '../queue/task-queue.js';

describe.each(oneDialect)('a runner that has lost its claim, on %s', (dialect) => {
  const scene = runners(dialect);

  it('adds nothing but its paid replies to a task that another has finished', async () => {
    const [stalled, successor] = [await scene.open(), await scene.open()];
    const id = await stalled.create();
    const { ended } = await scene.hold(() => stalled.advance(id));
    await successor.advance(id);
    await successor.answer(id, 'approve');
    const { version } = await successor.advance(id);

    scene.world.model.release();
    await ended;

    const late = (await successor.events(id)).slice(version);
    expect(typesOf(late)).toEqual(['agent/response', 'agent/response']);
    expect(scene.world.published()).toEqual({
      [`${id}.md`]: 'left of tides: OK\nright of tides: OK',
    });
  });

  it('gives way, without a call, to a claim that it had not heard of', async () => {
    const [first, second] = [await scene.open(), await scene.open()];
    const id = await first.create();
    const stale = await second.events(id);
    const { ended } = await scene.hold(() => first.advance(id));

    await second.advance(id, stale);
    scene.world.model.release();

    expect(await ended).toMatchObject({ status: 'awaiting_approval' });
    expect(payloads(await first.events(id), 'task/claimed')).toHaveLength(1);
    expect(scene.world.model.received).toHaveLength(2);
  });

  it('does not take the task back, not even through its queue', async () => {
    const [first, second] = [await scene.open(), await scene.open()];
    const { model } = scene.world;
    const queue = new TaskQueue({
      log: first.log,
      commands: first.commands,
      leaderLock: { held: true, tryAcquire: () => Promise.resolve(true), release: () => undefined },
      concurrency: 1,
      openLine: (_lane, advance) => new LocalLine(advance, 1),
      accepts: () => true,
      // A leader's sweep is the one rightful way back, so here it finds nothing.
      runnable: () => Promise.resolve([]),
    });
    const created = deferred<string>();
    await scene.hold(() => created.resolve(first.create()));
    const id = await created.promise;
    // The second runner's calls outlast the first's, so the task stays there to be fought over.
    const answered = deferred();
    model.onCall = () => answered.promise;
    const taken = second.advance(id);
    await eventually("the second runner's calls", () => model.received.length === 4);
    model.onCall = () => undefined;
    const next = await first.create();

    model.release();
    await eventually('the next task in the queue', async () => (await first.task(next)).gate);
    await queue.stop(0);
    const meanwhile = await first.events(id);
    answered.resolve();

    expect(payloads(meanwhile, 'task/claimed')).toHaveLength(2);
    expect(payloads(meanwhile, 'agent/response')).toHaveLength(2);
    expect(payloads(meanwhile, 'artifact/saved').map(({ key }) => key)).toEqual(['topic']);
    expect((await taken).status).toBe('awaiting_approval');
    expect(payloads(await first.events(id), 'agent/request')).toHaveLength(4);
  });
});
