import { describe, expect, it } from '@jest/globals';
import { verificationsTable } from '#audit';
import type { Dialect, TableDefinition } from '#database';
import { eventLogTable } from '#event-log';
import { projectionBuildsTable } from '#projections';
import { Site } from '../support/storage/site.js';
import { dialects } from '../support/stores.js';

const definitions: TableDefinition[] = [eventLogTable, verificationsTable, projectionBuildsTable];

/** A table's columns, and then its indexes, as the database itself describes them. */
const DESCRIPTIONS: Record<Dialect, string[]> = {
  mysql: [
    'SELECT column_name, column_type, is_nullable, collation_name FROM information_schema.columns' +
      ' WHERE table_schema = DATABASE() AND table_name = ? ORDER BY ordinal_position',
    'SELECT index_name, column_name, non_unique FROM information_schema.statistics' +
      ' WHERE table_schema = DATABASE() AND table_name = ? ORDER BY index_name, seq_in_index',
  ],
  sqlite: [
    'SELECT * FROM pragma_table_info(?)',
    'SELECT list.name, list."unique", info.name AS part' +
      ' FROM pragma_index_list(?) list, pragma_index_info(list.name) info ORDER BY 1, info.seqno',
  ],
};

describe.each(dialects)('The migrations for %s', (dialect) => {
  const site = new Site(dialect);
  const describeTables = (): Promise<unknown[]> =>
    Promise.all(
      definitions.flatMap(({ name }) =>
        DESCRIPTIONS[dialect].map((query) => site.store.sql(query, [name])),
      ),
    );

  it('make the tables that the code defines, and no others', async () => {
    const database = await site.database();
    const names = definitions.map(({ name }) => name);
    expect((await site.store.tables()).toSorted()).toEqual(['__drizzle_migrations', ...names]);
    const migrated = await describeTables();

    await database.dropTables((name) => names.includes(name));
    for (const definition of definitions) await database.createTable(definition);

    expect(migrated).toEqual(await describeTables());
  });
});
