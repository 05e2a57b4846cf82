import { describe, expect, it, jest } from '@jest/globals';
import { z } from 'zod';
import { eventType } from '#event-log';
import { Projections } from '#projections';
import { eventually } from '../../../test/support/eventually.js';
import { books, Library, lines, watched } from '../../../test/support/storage/books.js';
import { add, cleared, note, noteEvents, oneTo } from '../../../test/support/storage/notes.js';
import { origin } from '../../../test/support/storage/notes.js';
import { dialects } from '../../../test/support/stores.js';
import { NEAR } from './status.js';

describe.each(dialects)('Projections that share a store on %s', (dialect) => {
  const site = new Library(dialect);

  it('are ready in a new release while an old one halts at its events', async () => {
    const old = await site.open([books]);
    const newer = { ...noteEvents, 'note/added': eventType(z.looseObject({}), (v1) => v1) };
    const { log, projections } = await site.unbuilt([books], newer);
    await add(log, 'a', note(1));
    await expect(old.projections.catchUp()).rejects.toThrow('does not know its type or version');

    expect(await projections.readiness()).toEqual({ ready: true, notes: [] });
  });

  it('get nothing back from the memory of a process that has not heard of an erasure', async () => {
    const eraser = await site.open([books]);
    const { log, projections } = await site.unbuilt([books]);
    await log.tail.close();
    await add(log, 'a', note('secret'));
    await eraser.log.erase('a', 'asked', () => undefined, origin);
    await eraser.projections.purge('a');

    const heard = jest.spyOn(log, 'head').mockResolvedValue(log.tail.position);
    await projections.catchUp();
    heard.mockRestore();

    expect(await projections.status()).toMatchObject([{ position: 2, lag: 1 }]);
    expect(await site.viewed()).toEqual([]);
  });

  it('get the view back from a release that died while it took it', async () => {
    const old = await site.open([books]);
    await add(old.log, 'a', note(1));
    const database = await site.database();
    const replaceView = database.replaceView.bind(database);
    database.replaceView = (...names) =>
      replaceView(...names).then(() => Promise.reject(new Error('Killed')));
    const upgraded = new Projections(database, old.log, [{ ...books, version: 2 }]);
    await expect(upgraded.catchUp().finally(() => upgraded.close())).rejects.toThrow('Killed');

    const longAgo = dialect === 'mysql' ? '2020-01-01' : '2020-01-01T00:00:00.000Z';
    await site.store.sql('UPDATE projection_builds SET used_at = ?', [longAgo]);
    await add(old.log, 'a', note(2));
    await old.projections.catchUp();

    expect(await site.viewed()).toEqual([{ stream_id: 'a', notes: '[1,2]' }]);
  });

  it('swap in no table that a burst of writes has left far behind', async () => {
    const { log, projections: observer } = await site.open([books]);
    await add(log, 'a', note(1));
    const [live] = await site.bookTables();
    let folded = false;
    const rebuilder = await site.unbuilt([watched(() => (folded = true))]);
    const lags: number[] = [];
    jest.spyOn(rebuilder.log, 'head').mockImplementation(async () => {
      if (folded && (await log.head()) === 2) {
        await add(log, 'b', ...oneTo(NEAR + 1).map(() => cleared));
      }
      const swapped = (await observer.statusOf('books')).builds.find(
        ({ kind, table }) => kind === 'live' && table !== live,
      );
      if (swapped) lags.push(swapped.lag);
      return log.head();
    });

    await rebuilder.projections.rebuild('books');

    expect(new Set(lags)).toEqual(new Set([0]));
  });

  it("do one projection's job while another process is stuck in another's", async () => {
    const { projections } = await site.open();
    const stuck = (await site.database()).openLock('build-books-v1');
    site.closeLater(() => stuck.release());
    await eventually('the lock', () => stuck.tryAcquire());
    for (const { name } of [books, lines]) await projections.start(name, 'rebuild');

    projections.follow();

    const tablesOf = async (name: string): Promise<number> =>
      (await projections.statusOf(name)).builds.length;
    await eventually('the swap', async () => (await tablesOf(lines.name)) === 1);
    expect(await tablesOf(books.name)).toBe(2);
  });

  // SQLite makes a table and its indexes in one transaction.
  if (dialect === 'mysql') {
    it('leave no table behind each time that its index is refused', async () => {
      const { projections } = await site.unbuilt([{ ...books, indexes: [{ on: ['notes'] }] }]);

      await expect(projections.catchUp()).rejects.toThrow('without a key length');
      expect(await site.bookTables()).toEqual([]);
    });
  }
});
