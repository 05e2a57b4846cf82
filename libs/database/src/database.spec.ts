import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { packagePath } from '#config';
import { Site, succeeded } from '../../../test/support/storage/site.js';
import { dialects, hasMysql } from '../../../test/support/stores.js';
import { isSupported } from './mysql/driver.js';

describe.each(dialects)('Opening %s', (dialect) => {
  const site = new Site(dialect);

  const migrations = readdirSync(packagePath(`migrations/${dialect}`)).filter((name) =>
    name.endsWith('.sql'),
  );
  const applied = (): Promise<unknown[]> => site.store.sql('SELECT hash FROM __drizzle_migrations');

  it('migrates an empty store once when four processes start together', async () => {
    await succeeded(await site.racingPeers('start', ['1', '2', '3', '4']));

    expect(await applied()).toHaveLength(migrations.length);
    expect(await site.store.sql('SELECT id, type FROM event_log')).toEqual([
      { id: 1, type: 'log/opened' },
    ]);
  });

  // Processes on a busy machine may happen to take turns. These overlap at every statement.
  it('migrates an empty store once when instances start in step', async () => {
    await Promise.all([site.database(), site.database(), site.database(), site.database()]);

    expect(await applied()).toHaveLength(migrations.length);
  });
});

describe('Opening a store', () => {
  const site = new Site('sqlite');

  it('keeps the SQLite files from other users', async () => {
    await site.log();

    for (const name of ['imprimatur.db', 'imprimatur.db-wal']) {
      expect(statSync(join(site.store.dataDir, name)).mode & 0o777).toBe(0o600);
    }
  });

  it('says where it looked when MySQL is unreachable, and does not fall back', async () => {
    const listener = createServer().listen(0, '127.0.0.1');
    await once(listener, 'listening');
    const address = `127.0.0.1:${(listener.address() as AddressInfo).port}`;
    await once(listener.close(), 'close');

    const env = { MYSQL_ADDRESS: address, MYSQL_USERNAME: 'mei', MYSQL_PASSWORD: 'confidential' };
    await expect(site.database(env)).rejects.toMatchObject({
      kind: 'unavailable',
      message: `Cannot use MySQL at ${address}. Database error: connect ECONNREFUSED ${address}`,
    });
    expect(readdirSync(site.store.dataDir)).toEqual([]);
  });

  it.each([
    ['8.0.19', true],
    ['8.0.100-0ubuntu0.22.04.1', true],
    ['8.4.2', true],
    ['10.0.0', true],
    ['8.0.18', false],
    ['8.0.2-dmr', false],
    ['5.7.44-log', false],
    ['11.4.2-MariaDB', false],
    ['unknown', false],
  ])('takes MySQL %s to be supported: %s', (version, supported) => {
    expect(isSupported(version)).toBe(supported);
  });
});

(hasMysql ? describe : describe.skip)('An old MySQL', () => {
  const site = new Site('mysql');

  it('is refused with the version that is needed', async () => {
    await site.database();
    const [row] = await site.store.sql<{ version: string }>('SELECT VERSION() AS version');
    const real = String(row?.version);
    const old = '5.7.4'.padEnd(real.length, '4');
    const relay = await site.relay();
    relay.rewrite = [real, old];

    await expect(site.database(relay.env)).rejects.toThrow(
      `it is ${old}; MySQL 8.0.19 or later is needed`,
    );
  });
});
