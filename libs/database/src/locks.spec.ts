import { describe, expect, it } from '@jest/globals';
import type { Lock } from '#database';
import { eventually } from '../../../test/support/eventually.js';
import { Site, succeeded } from '../../../test/support/storage/site.js';
import { dialects, hasMysql } from '../../../test/support/stores.js';

async function lockOn(site: Site, name: string, env: Record<string, string> = {}): Promise<Lock> {
  const lock = (await site.database(env)).openLock(name);
  site.closeLater(() => lock.release());
  return lock;
}

describe.each(dialects)('A lock on %s', (dialect) => {
  const site = new Site(dialect);
  const elsewhere = new Site(dialect);

  it('keeps other processes out until its holder is killed', async () => {
    const lock = await lockOn(site, 'leader');
    const holder = await site.peer('holdLock', 'leader');
    await holder.printed(/holding/);
    expect([await lock.tryAcquire(), lock.held]).toEqual([false, false]);

    await holder.kill('SIGKILL');
    await eventually('the lock', () => lock.tryAcquire());
    expect(lock.held).toBe(true);
  });

  it('is freed by one release, however often it was confirmed', async () => {
    const [first, second] = [await lockOn(site, 'leader'), await lockOn(site, 'leader')];
    expect([await first.tryAcquire(), await first.tryAcquire(), await second.tryAcquire()]).toEqual(
      [true, true, false],
    );

    first.release();
    await eventually('the lock', () => second.tryAcquire());
    expect([first.held, await first.tryAcquire()]).toEqual([false, false]);
  });

  it('is apart from other names, and from the same name on another store', async () => {
    const locks = [
      await lockOn(site, 'leader'),
      await lockOn(site, 'other'),
      await lockOn(elsewhere, 'leader'),
    ];

    expect(await Promise.all(locks.map((lock) => lock.tryAcquire()))).toEqual([true, true, true]);
  });

  it('is freed when the work under it fails', async () => {
    const database = await site.database();

    await expect(database.withLock('job', () => Promise.reject(new Error('No')))).rejects.toThrow(
      'No',
    );
    expect(await database.withLock('job', async () => 'next')).toBe('next');
  });
});

(hasMysql ? describe : describe.skip)('A lock over MySQL', () => {
  const site = new Site('mysql');

  it('is taken from a frozen holder, who knows on waking, but not from an idle one', async () => {
    const [idle, successor] = [await lockOn(site, 'idle'), await lockOn(site, 'leader')];
    await idle.tryAcquire();
    const frozen = await site.peer('freezeWithLock', 'leader');
    await frozen.printed(/acquired: true\nfreezing/);

    await eventually('the takeover', () => successor.tryAcquire());
    frozen.child.kill('SIGCONT');
    await succeeded([frozen]);

    expect(frozen.stdout).toContain('held on waking: false\nacquired again: false\n');
    expect([idle.held, await (await lockOn(site, 'idle')).tryAcquire()]).toEqual([true, false]);
  });

  it('is known to be lost with its connection, and can be taken again', async () => {
    const relay = await site.relay();
    const lock = await lockOn(site, 'leader', relay.env);
    expect(await lock.tryAcquire()).toBe(true);

    relay.cutConnections();
    await eventually('the loss to show', () => !lock.held);
    await eventually('the lock', () => lock.tryAcquire());
    expect(lock.held).toBe(true);
  });
});
