import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from '@jest/globals';
import { asc, gt, sql } from 'drizzle-orm';
import { oneTo } from '../../../test/support/storage/notes.js';
import { Site } from '../../../test/support/storage/site.js';
import { dialects, hasMysql } from '../../../test/support/stores.js';
import type { ColumnKit } from './columns.js';
import type { Database } from './database.js';

const pages = {
  name: 'pages',
  columns: (kit: ColumnKit) => ({ id: kit.int('id').notNull(), text: kit.text('text') }),
  primaryKey: ['id'],
};

async function filled(site: Site, database: Database, count: number, text: string | null) {
  await database.createTable(pages);
  const [table, writer] = [database.table(pages), database.openWriter()];
  site.closeLater(() => writer.close());
  const rows = oneTo(count).map((id) => ({ id, text }));
  await writer.transaction((tx) => tx.write('INSERT', table, rows));
  const bytes = sql`cast(concat(${table.id}, ifnull(${table.text}, '')) as blob)`;
  const select = database.queries.select({ bytes }).from(table).orderBy(table.id);
  return {
    scan: () => database.scan(table, gt(table.id, 0), asc(table.id)),
    scanAside: () => database.scanBytes(select, 200, true),
  };
}

describe.each(dialects)('Scanning a table on %s', (dialect) => {
  const site = new Site(dialect);

  it('gives every row in order, as of its start', async () => {
    const { scan } = await filled(site, await site.database(), 5500, null);
    const seen = [];
    for await (const rows of scan()) {
      if (seen.length === 0) await site.store.sql("UPDATE pages SET text = 'later'");
      seen.push(...rows);
    }

    expect(seen).toEqual(oneTo(5500).map((id) => ({ id, text: null })));
  });

  it('gives fewer rows at a time when they are large', async () => {
    const { scan } = await filled(site, await site.database(), 9, 'x'.repeat(400_000));
    const sizes = [];
    for await (const rows of scan()) sizes.push(rows.length);

    expect(sizes.filter((size) => size > 0)).toEqual([3, 3, 3]);
  });

  it('holds nothing once it is left half-way', async () => {
    const database = await site.database();
    // More than a socket buffers, and a reader so slow that the scan has to wait for it.
    const { scan } = await filled(site, database, 300, 'x'.repeat(100_000));
    const rows = scan();
    await rows.next();
    await sleep(200);
    await rows.return(undefined);
    await database.dropTables((name) => name === 'pages');
    await database.flush();

    const wal = statSync(join(site.store.dataDir, 'imprimatur.db-wal'), { throwIfNoEntry: false });
    expect(wal?.size ?? 0).toBe(0);
    await expect(scan().next()).rejects.toMatchObject({ fault: 'missing_table' });
  });
});

describe('Scanning SQLite in a thread', () => {
  const site = new Site('sqlite');

  it('gives each of two scans every row in order, as of its start', async () => {
    const { scanAside } = await filled(site, await site.database(), 5500, '字');
    const textsOf = async (midway?: () => Promise<unknown>): Promise<string[]> => {
      const seen: string[] = [];
      for await (const values of scanAside()) {
        if (seen.length === 0) await midway?.();
        seen.push(...values.map(String));
      }
      return seen;
    };

    let later: string[] = [];
    const first = await textsOf(async () => {
      await site.store.sql("UPDATE pages SET text = 'later'");
      later = await textsOf();
    });
    expect(first).toEqual(oneTo(5500).map((id) => `${id}字`));
    expect(later).toEqual(oneTo(5500).map((id) => `${id}later`));
  });

  it('holds nothing once it is left half-way, and reports a fault', async () => {
    const database = await site.database();
    const { scanAside } = await filled(site, database, 5500, 'text');
    for await (const values of scanAside()) if (values.length > 0) break;
    await database.dropTables((name) => name === 'pages');
    await database.flush();

    expect(statSync(join(site.store.dataDir, 'imprimatur.db-wal')).size).toBe(0);
    await expect(scanAside().next()).rejects.toMatchObject({ fault: 'missing_table' });
  });

  it('fails when the database is closed, and does not pass for the whole table', async () => {
    const database = await site.database();
    const { scanAside } = await filled(site, database, 5500, 'text');
    const readAll = async (): Promise<void> => {
      for await (const [first] of scanAside())
        if (String(first) === '1text') await database.close();
    };

    await expect(readAll()).rejects.toThrow('the database is closed');
  });
});

(hasMysql ? describe : describe.skip)('Scanning over a connection that is cut', () => {
  const site = new Site('mysql');

  it('fails, and does not pass for the whole table', async () => {
    const relay = await site.relay();
    const database = await site.database(relay.env);
    const { scan } = await filled(site, database, 300, 'x'.repeat(100_000));
    const readAll = async (): Promise<void> => {
      for await (const rows of scan()) if (rows[0]?.id === 1) relay.cutConnections();
    };

    await expect(readAll()).rejects.toMatchObject({ fault: 'transient' });
  });
});
