import { describe, expect, it, jest } from '@jest/globals';
import { Logger } from '@nestjs/common';
import type { Notice } from '#event-log';
import { eventually } from '../../../test/support/eventually.js';
import { add, note, oneTo, valuesOf } from '../../../test/support/storage/notes.js';
import { readFeed } from '../../../test/support/storage/read-feed.js';
import { Site, succeeded } from '../../../test/support/storage/site.js';
import { dialects } from '../../../test/support/stores.js';

describe.each(dialects)('The tail on %s', (dialect) => {
  const site = new Site(dialect);

  it('announces each new event once and in order, whoever wrote it', async () => {
    const [log, other] = [await site.log(), await site.log()];
    const ids: number[] = [];
    log.tail.subscribe(({ id }) => ids.push(id));
    for (const n of oneTo(6)) await add(n % 2 ? log : other, 'a', note(n));

    await eventually('the last event', () => log.tail.position === 7);
    expect(ids).toEqual([2, 3, 4, 5, 6, 7]);
  });

  it('tells a watcher of its stream only, until it stops', async () => {
    const log = await site.log();
    const seen: Notice[] = [];
    // To an EventEmitter, "error" is no ordinary name.
    const stop = log.tail.watch('error', (notice) => seen.push(notice));
    await add(log, 'other', note(1));
    await add(log, 'error', note(2));
    stop();
    await add(log, 'error', note(3));

    expect(seen).toMatchObject([{ id: 3, streamId: 'error', seq: 1, type: 'note/added' }]);
  });

  it('lets a listener that throws fail neither a committed append nor other listeners', async () => {
    const logged = jest.spyOn(Logger.prototype, 'error').mockImplementation(() => undefined);
    site.closeLater(() => logged.mockRestore());
    const log = await site.log();
    const ids: number[] = [];
    log.tail.watch('a', () => {
      throw new Error('A broken listener');
    });
    log.tail.subscribe(({ id }) => ids.push(id));

    expect(await Promise.all([add(log, 'a', note(1)), add(log, 'b', note(1))])).toEqual([1, 1]);
    expect(ids).toEqual([2, 3]);
    expect(logged).toHaveBeenCalledWith(expect.stringContaining('A broken listener'));
  });

  it('misses nothing that four processes write at once', async () => {
    const log = await site.log();
    const last = 1 + 4 * (3 * 40 + 10);
    const announced = [1];
    log.tail.subscribe(({ id }) => announced.push(id));
    const writers = await site.racingPeers('write', ['p', 'q', 'r', 's']);

    // The tail polls at leisure. A cursor that follows closely would meet an id that showed early.
    const followed = [1];
    const follow = async (): Promise<boolean> => {
      const [after = 0] = followed.slice(-1);
      const { events } = await readFeed(
        log,
        { types: ['note/added'], texts: [] },
        after,
        await log.head(),
      );
      followed.push(...events.map(({ id }) => id));
      return followed.at(-1) === last && log.tail.position === last;
    };
    await Promise.all([succeeded(writers), eventually('the last event', follow)]);

    expect(followed).toEqual(oneTo(last));
    expect(announced).toEqual(oneTo(last));
    expect(new Set(await valuesOf(log, 'shared')).size).toBe(40);
  });
});
