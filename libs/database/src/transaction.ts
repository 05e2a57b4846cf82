import { DrizzleQueryError, getTableColumns, getTableName, type Column } from 'drizzle-orm';
import type { MySqlTable } from 'drizzle-orm/mysql-core';
import type { Dialect } from './columns.js';
import type { Connection, Queries } from './driver.js';
import { quote } from './tables.js';
import { rowForEachWord, withWordsAsJson } from './words.js';

export interface Statement {
  toSQL(): { sql: string; params: unknown[] };
}

interface Lockable<T> extends PromiseLike<T> {
  for(strength: 'update'): PromiseLike<T>;
}

export class Transaction {
  readonly queries: Queries;

  constructor(
    private readonly connection: Connection,
    private readonly dialect: Dialect,
  ) {
    this.queries = connection.queries;
  }

  /** Runs an update or a delete, and resolves to the number of rows that it matched. */
  change(statement: Statement): Promise<number> {
    const { sql, params } = statement.toSQL();
    return this.connection.run(sql, params);
  }

  /** Holds the selected rows until the end. On SQLite a transaction holds everything already. */
  locking<T>(select: Lockable<T>): PromiseLike<T> {
    return this.dialect === 'mysql' ? select.for('update') : select;
  }

  /** Bypasses the query builder, which costs several times what the driver does for each value. */
  write<T extends MySqlTable>(
    verb: 'INSERT' | 'REPLACE',
    table: T,
    rows: readonly T['$inferSelect'][],
  ): Promise<void> {
    return this.insert(verb, table, rows);
  }

  /** For a table with an index on the words in `key`. What it holds already is no error. */
  writeWords<T extends MySqlTable>(
    table: T,
    key: string,
    rows: readonly T['$inferSelect'][],
  ): Promise<void> {
    // MySQL's IGNORE would cut a long word short. SQLite's spares each statement a journal.
    return this.dialect === 'mysql'
      ? this.insert('REPLACE', table, rowForEachWord(rows, key))
      : this.insert('INSERT OR IGNORE', table, withWordsAsJson(rows, key));
  }

  private async insert<T extends MySqlTable>(
    verb: string,
    table: T,
    rows: readonly T['$inferSelect'][],
  ): Promise<void> {
    if (rows.length > 0) await this.connection.insert(...insertion(verb, table, rows));
  }
}

/** The statement up to `VALUES`, and the values. */
export function insertion<T extends MySqlTable>(
  verb: string,
  table: T,
  rows: readonly T['$inferSelect'][],
): [head: string, rows: unknown[][]] {
  const columns = Object.entries<Column>(getTableColumns(table));
  const names = columns.map(([, column]) => quote(column.name)).join(', ');
  const values = rows.map((row: Record<string, unknown>) =>
    columns.map(([key, column]) => storable(column, row[key])),
  );
  return [`${verb} INTO ${quote(getTableName(table))} (${names})`, values];
}

/** libsql aborts the process at a boolean, and MySQL's driver turns an object into some text. */
function storable(column: Column, value: unknown): unknown {
  const stored = value === null ? null : (column.mapToDriverValue(value) ?? null);
  const plain = typeof stored === 'string' || stored === null || Number.isFinite(stored);
  if (plain || stored instanceof Uint8Array) return stored;
  const what = typeof stored === 'number' ? stored : `a value of type ${typeof stored}`;
  throw new TypeError(`The column ${column.name} cannot hold ${what}.`);
}

/** Drizzle wraps a failure in an error that quotes every parameter. */
export function withoutParameters(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? error.cause : error;
}
