import { describe, expect, it, jest } from '@jest/globals';
import { add, note, origin, valuesOf } from '../../../test/support/storage/notes.js';
import type { Mishap } from '../../../test/support/storage/mysql-relay.js';
import { Site, succeeded } from '../../../test/support/storage/site.js';
import { dialects, hasMysql } from '../../../test/support/stores.js';

describe.each(dialects)('A writer killed in mid-commit on %s', (dialect) => {
  const site = new Site(dialect);

  it('leaves no event, no gap and no lock', async () => {
    const log = await site.log();
    const peer = await site.peer('freezeWhileDeciding', 'a');
    await peer.printed(/freezing/);
    const waiting = add(log, 'a', note('survivor'));
    await peer.kill();

    expect(await waiting).toBe(1);
    expect(await log.read('a')).toMatchObject([{ id: 2, ...note('survivor') }]);
  });
});

(hasMysql ? describe : describe.skip)('Committing on MySQL', () => {
  const site = new Site('mysql');
  const mishaps: Mishap[] = ['is lost', 'loses its reply', 'arrives late'];

  it('goes on while a frozen writer holds the lock, which decides anew on waking', async () => {
    const log = await site.log();
    const peer = await site.peer('freezeWhileDeciding', 'a');
    await peer.printed(/freezing/);

    expect(await add(log, 'a', note('meanwhile'))).toBe(1);
    peer.child.kill('SIGCONT');
    await succeeded([peer]);
    expect(await valuesOf(log, 'a')).toEqual(['meanwhile', 'woken, after 1']);
  });

  it.each(mishaps)('saves and acknowledges each append once when a commit %s', async (mishap) => {
    const relay = await site.relay();
    const log = await site.log({ database: await site.database(relay.env) });

    relay.nextCommit = mishap;
    const shared = ['a', 'b'].map((streamId) => log.append(streamId, 0, [note(1)], origin));
    expect(await Promise.all(shared)).toEqual([1, 1]);
    expect(relay.nextCommit).toBeUndefined();

    // No expected version protects this one from being decided and saved twice.
    relay.nextCommit = mishap;
    expect(await log.appendUnderLock('a', () => [note(2)], origin)).toBe(2);
    expect(relay.nextCommit).toBeUndefined();

    const other = await site.log();
    expect(await valuesOf(other, 'a')).toEqual([1, 2]);
    expect(await other.head()).toBe(4);
    expect(await log.read('a')).toEqual(await other.read('a'));
  });

  it('connects anew once its connection has become read-only', async () => {
    const database = await site.database();
    const writer = database.openWriter();
    jest.spyOn(database, 'openWriter').mockReturnValueOnce(writer);
    const log = await site.log({ database });
    const demote = { toSQL: () => ({ sql: 'SET SESSION TRANSACTION READ ONLY', params: [] }) };
    await writer.transaction((tx) => tx.change(demote));

    await expect(add(log, 'a', note(1))).rejects.toThrow('READ ONLY');
    expect(await add(log, 'a', note(1))).toBe(1);
  });

  it('carries on after every connection is cut', async () => {
    const relay = await site.relay();
    const log = await site.log({ database: await site.database(relay.env) });
    relay.cutConnections();

    expect(await add(log, 'a', note(1))).toBe(1);
  });
});
