import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { and, eq, gte, lt, sql } from 'drizzle-orm';
import { Site } from '../../../test/support/storage/site.js';
import { dialects } from '../../../test/support/stores.js';
import type { ColumnKit } from './columns.js';
import { eachWord } from './words.js';

const labels = {
  name: 'labels',
  columns: (kit: ColumnKit) => ({ id: kit.id('id').notNull(), text: kit.id('text').notNull() }),
  primaryKey: ['id', 'text'],
  indexes: [{ on: ['text'], words: true }],
};

async function opened(site: Site) {
  const database = await site.database();
  await database.createTable(labels);
  const [table, writer] = [database.table(labels), database.openWriter()];
  site.closeLater(() => writer.close());
  return {
    database,
    write: (...rows: [id: string, text: string][]) =>
      writer.transaction((tx) =>
        tx.writeWords(
          table,
          'text',
          rows.map(([id, text]) => ({ id, text })),
        ),
      ),
    remove: (id: string) =>
      writer.transaction((tx) => tx.change(tx.queries.delete(table).where(eq(table.id, id)))),
    begunBy: async (start: string): Promise<string[]> => {
      const rows = await database.queries
        .selectDistinct({ id: sql<string>`${table.id}` })
        .from(eachWord(table.text))
        .where(and(gte(table.text, start), lt(table.text, `${start}\u{10ffff}`)));
      return rows.map(({ id }) => id).sort();
    },
  };
}

describe.each(dialects)('An index of words on %s', (dialect) => {
  const site = new Site(dialect);

  it('finds rows by any of their words, however often those were written', async () => {
    const { write, begunBy } = await opened(site);
    await write(['a', 'marl harbour marl'], ['b', '运河 "hard" c:\\ 2024'], ['a', 'marl']);
    await write(['a', 'harbour wall'], ['c', 'harp'], ['a', 'marl']);

    expect(await begunBy('har')).toEqual(['a', 'c']);
    for (const start of ['运', '"hard"', 'c:\\', '20']) expect(await begunBy(start)).toEqual(['b']);
    expect(await begunBy('wall')).toEqual(['a']);
    expect(await begunBy('arl')).toEqual([]);
  });

  it('forgets the words of a deleted row, and only those', async () => {
    const { write, remove, begunBy } = await opened(site);
    await write(['a', 'marl'], ['b', 'marl quay']);
    await remove('b');
    // On SQLite it takes the deleted row's id.
    await write(['c', 'harp']);

    expect(await begunBy('marl')).toEqual(['a']);
    expect(await begunBy('quay')).toEqual([]);
  });
});

describe("SQLite's list of words", () => {
  const site = new Site('sqlite');

  it('leaves no deleted word in the file, also none that began a page', async () => {
    const { database, write, remove } = await opened(site);
    const words = Array.from({ length: 3000 }, (_, n) => `berth${n}`);
    const secrets = words.map((word) => `${word}secret`);
    await write(['a', words.join(' ')], ['b', secrets.join(' ')]);
    const holdsSecret = async (): Promise<boolean> => {
      await database.flush();
      return readFileSync(join(site.store.dataDir, 'imprimatur.db')).includes('secret');
    };

    expect(await holdsSecret()).toBe(true);
    await remove('b');
    expect(await holdsSecret()).toBe(false);
  });

  it('is dropped with its table, or after someone else has dropped that', async () => {
    const { database } = await opened(site);
    await database.createTable({ ...labels, name: 'others' });
    const left = async (): Promise<string[]> =>
      (await site.store.tables()).filter((name) => /^(labels|others)/.test(name)).sort();

    await database.dropTables((name) => name === 'labels');
    expect(await left()).toEqual(['others', 'others__words']);
    await site.store.sql('DROP TABLE others');
    await database.dropTables(() => false);
    expect(await left()).toEqual([]);
  });
});
