import { getTableColumns, type Column } from 'drizzle-orm';
import type { Dialect } from './columns.js';
import { bindTable, indexName, quote, type TableDefinition } from './tables.js';
import { ROW_ID, wordIndexStatements, wordsKeyOf } from './words.js';

/** The statements that create a table at run time, for tables that need no migration. */
export function createStatements(definition: TableDefinition, dialect: Dialect): string[] {
  const columns: Record<string, Column> = getTableColumns(bindTable(definition, dialect));
  const name = quote(definition.name);
  const list = (keys: readonly string[]): string =>
    keys.map((key) => quote(columns[key]?.name ?? key)).join(', ');
  const declarations = Object.values(columns).map(
    (column) => `${quote(column.name)} ${column.getSQLType()}${column.notNull ? ' NOT NULL' : ''}`,
  );
  const key = `(${list(definition.primaryKey)})`;
  const indexes = (definition.indexes ?? []).map(({ on, unique, words }, position) => ({
    index: `${unique ? 'UNIQUE ' : ''}INDEX ${quote(indexName(definition, position))}`,
    keys: list(on),
    words,
  }));
  const create = (...parts: string[]): string =>
    `CREATE TABLE ${name} (${[...declarations, ...parts].join(', ')})`;
  if (dialect === 'mysql') {
    // To MySQL, an index that is added later costs as much as the table did.
    return [
      create(`PRIMARY KEY ${key}`, ...indexes.map(({ index, keys }) => `${index} (${keys})`)),
    ];
  }
  const wordsKey = wordsKeyOf(definition);
  const rest = list(definition.primaryKey.filter((one) => one !== wordsKey));
  return [
    // Only a declared row id outlasts a VACUUM. And in a key, all the words would be stored twice.
    ...(wordsKey
      ? [
          create(`${ROW_ID} INTEGER PRIMARY KEY`),
          `CREATE INDEX ${quote(`${definition.name}_key`)} ON ${name} (${rest})`,
        ]
      : [create(`PRIMARY KEY ${key}`)]),
    ...indexes.flatMap(({ index, keys, words }) =>
      words ? wordIndexStatements(definition.name, keys) : `CREATE ${index} ON ${name} (${keys})`,
    ),
  ];
}
