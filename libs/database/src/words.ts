// An index of words. MySQL keeps a row for each word, under a plain index. On SQLite that costs
// several times as much as keeping the row whole and having a trigger list its words in a narrow
// table. Neither's full-text index will do, since both keep words of rows that were deleted.
import { getTableColumns, getTableName, is, sql, type Column, type SQL } from 'drizzle-orm';
import { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { quote, type TableDefinition } from './tables.js';

export const ROW_ID = 'row_id';
const SUFFIX = '__words';

type AnyRow = Record<string, unknown>;

export const wordsKeyOf = ({ indexes }: Pick<TableDefinition, 'indexes'>): string | undefined =>
  indexes?.find(({ words }) => words)?.on[0];

/** The table whose words this one lists, if it is such a list. */
export const indexedBy = (name: string): string | undefined =>
  name.endsWith(SUFFIX) ? name.slice(0, -SUFFIX.length) : undefined;

/** For SQLite. With triggers, even a release that does not know the table deletes from it fully. */
export function wordIndexStatements(name: string, column: string): string[] {
  const [table, list] = [quote(name), quote(name + SUFFIX)];
  const wordsOf = (row: string): string => `json_each(${row}.${column})`;
  const add = `INSERT OR IGNORE INTO ${list} SELECT value, new.${ROW_ID} FROM ${wordsOf('new')}`;
  const remove = `DELETE FROM ${list} WHERE ${ROW_ID} = old.${ROW_ID} AND word IN (SELECT value FROM ${wordsOf('old')})`;
  const after = (change: string, body: string): string =>
    `CREATE TRIGGER ${quote(`${name}_${change}`)} AFTER ${change} ON ${table} BEGIN ${body}; END`;
  return [
    `CREATE TABLE ${list} (word text, ${ROW_ID} integer, PRIMARY KEY (word, ${ROW_ID})) WITHOUT ROWID`,
    after('insert', add),
    after('delete', remove),
    after('update', `${remove}; ${add}`),
  ];
}

/** For SQLite. If the trigger called a function to split them, each insert would need a journal. */
export const withWordsAsJson = <R extends AnyRow>(rows: readonly R[], key: string): R[] =>
  rows.map((row) => ({ ...row, [key]: `[${JSON.stringify(row[key]).replaceAll(' ', '","')}]` }));

/** For MySQL. A word that comes again in rows that are otherwise alike is left out. */
export function rowForEachWord<R extends AnyRow>(rows: readonly R[], key: string): R[] {
  const seen = new Map<string, Set<string>>();
  const spread: R[] = [];
  for (const row of rows) {
    const rest = JSON.stringify({ ...row, [key]: '' });
    const words = seen.get(rest) ?? new Set();
    seen.set(rest, words);
    for (const word of (row[key] as string).split(' ')) {
      if (!words.has(word)) spread.push({ ...row, [key]: word });
      words.add(word);
    }
  }
  return spread;
}

/** What to select from in place of the column's table: the same, with one word in each row. */
export function eachWord(words: Column): SQL {
  const { table } = words;
  if (!is(table, SQLiteTable)) return sql`${table}`;
  const list = sql.identifier(getTableName(table) + SUFFIX);
  const columns = Object.values<Column>(getTableColumns(table)).map((column) =>
    column === words ? sql`${list}.word AS ${sql.identifier(words.name)}` : column,
  );
  // A cross join makes SQLite begin with the list.
  const joined = sql`${list} CROSS JOIN ${table} USING (${sql.raw(ROW_ID)})`;
  return sql`(SELECT ${sql.join(columns, sql`, `)} FROM ${joined}) AS ${table}`;
}
