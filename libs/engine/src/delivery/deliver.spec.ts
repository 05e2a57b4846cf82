import { statSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { fileChannel } from '#publishing';
import { CancelTask } from '#task-api';
import type { Task } from '#tasks';
import { deferred } from '../../../../test/support/deferred.js';
import { PERSON, runners, type Runner } from '../../../../test/support/runners.js';
import { left } from '../../../../test/support/small-pipeline.js';
import { oneDialect } from '../../../../test/support/stores.js';
import { payloads } from '../../../../test/support/task-history.js';
import { publishedPath } from '../../../../test/support/task-steps.js';

interface Stalled {
  /** Lets the delivery go on, or fail, and resolves when its run has ended. */
  wake(fault?: Error): Promise<Task>;
}

describe.each(oneDialect)('a delivery on %s', (dialect) => {
  const scene = runners(dialect);

  async function approved(runner: Runner): Promise<string> {
    const id = await runner.create();
    await runner.advance(id);
    await runner.answer(id, 'approve');
    return id;
  }

  /** A new runner that has checked its claim and logged its intent, and then stands still. */
  async function stalledIn(id: string): Promise<Stalled> {
    const [arrived, woken] = [deferred(), deferred()];
    const runner = await scene.open({
      name: 'file',
      formats: ['markdown'],
      async deliver(parcel) {
        arrived.resolve();
        await woken.promise;
        return fileChannel(scene.world.store.dataDir).deliver(parcel);
      },
    });
    const ended = runner.advance(id);
    await arrived.promise;
    return {
      wake(fault) {
        if (fault) woken.reject(fault);
        else woken.resolve();
        return ended;
      },
    };
  }

  it('is not made again by a runner that wakes after a takeover', async () => {
    const runner = await scene.open();
    const id = await approved(runner);
    const stalled = await stalledIn(id);
    const done = await runner.advance(id);
    const path = publishedPath(scene.world, `${id}.md`);
    const { ino, mtimeMs } = statSync(path);

    expect(await stalled.wake()).toMatchObject({ status: 'done', version: done.version });
    expect(statSync(path)).toMatchObject({ ino, mtimeMs });
  });

  it("stays delivered when a successor's attempt fails after the receipt", async () => {
    const runner = await scene.open();
    const id = await approved(runner);
    const [first, second] = [await stalledIn(id), await stalledIn(id)];
    await first.wake();

    await second.wake(new Error('The disk is full'));

    expect((await runner.advance(id)).status).toBe('done');
    expect(payloads(await runner.events(id), 'delivery/intent')).toHaveLength(2);
  });

  it('is called off by a cancellation before its intent', async () => {
    const runner = await scene.open();
    const id = await approved(runner);

    await runner.commands.execute(new CancelTask(id, PERSON));

    expect((await runner.advance(id)).status).toBe('cancelled');
    expect(scene.world.published()).toEqual({});
  });

  it('needs a new approval after an edit before its intent', async () => {
    const runner = await scene.open();
    const id = await approved(runner);

    await runner.edit(id, left, 'By hand');

    expect((await runner.advance(id)).status).toBe('awaiting_approval');
    expect(scene.world.published()).toEqual({});
    await runner.answer(id, 'approve');
    await runner.advance(id);
    expect(scene.world.published()).toEqual({ [`${id}.md`]: 'By hand\nright of tides: OK' });
  });
});
