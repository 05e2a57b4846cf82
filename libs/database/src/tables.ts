import { getTableColumns, type BuildColumns, type Column } from 'drizzle-orm';
import * as mysql from 'drizzle-orm/mysql-core';
import * as sqlite from 'drizzle-orm/sqlite-core';
import { columnKit, type ColumnKit, type Dialect } from './columns.js';

export type Columns = Record<string, mysql.MySqlColumnBuilderBase>;

export type Table<C extends Columns> = mysql.MySqlTableWithColumns<{
  name: string;
  schema: undefined;
  columns: BuildColumns<string, C, 'mysql'>;
  dialect: 'mysql';
}>;

export type Row<C extends Columns> = Table<C>['$inferSelect'];

/** A table, defined once for both databases. Keys and indexes name the columns' properties. */
export interface TableDefinition<C extends Columns = Columns> {
  readonly name: string;
  readonly columns: (kit: ColumnKit) => C;
  readonly primaryKey: readonly string[];
  readonly indexes?: readonly Index[];
}

export interface Index {
  readonly on: readonly string[];
  readonly unique?: boolean;
  /**
   * It is on each word of one column, which ends the primary key and holds words with a space
   * between them. Write such a table with `writeWords`, and search it through `eachWord`.
   */
  readonly words?: boolean;
}

export function bindTable<C extends Columns>(
  definition: TableDefinition<C>,
  dialect: Dialect,
): Table<C> {
  const core = dialect === 'mysql' ? mysql : (sqlite as unknown as typeof mysql);
  const table = dialect === 'mysql' ? mysql.mysqlTable : sqlite.sqliteTable;
  const columns: Columns = definition.columns(columnKit(dialect));

  return (table as typeof mysql.mysqlTable)(definition.name, columns, (built) => {
    const pick = (keys: readonly string[]) =>
      keys.map((key) => built[key]) as unknown as [mysql.MySqlColumn, ...mysql.MySqlColumn[]];
    return [
      core.primaryKey({ columns: pick(definition.primaryKey) }),
      ...(definition.indexes ?? []).map(({ on, unique }, position) =>
        (unique ? core.uniqueIndex : core.index)(indexName(definition, position)).on(...pick(on)),
      ),
    ];
  }) as unknown as Table<C>;
}

/** For a select of every column. The query builder's own mapping costs more than the driver does. */
export function rowMapper<C extends Columns>(table: Table<C>): (values: unknown[]) => Row<C> {
  const columns = Object.entries<Column>(getTableColumns(table as unknown as Table<Columns>));
  return (values) => {
    const row: Record<string, unknown> = {};
    let index = 0;
    for (const [key, column] of columns) {
      const value = values[index++];
      row[key] = value === null ? null : column.mapFromDriverValue(value);
    }
    return row as Row<C>;
  };
}

// SQLite's index names are global, so each carries its table's.
export const indexName = ({ name }: TableDefinition, position: number): string =>
  `${name}_${position}`;

/** Both databases accept backticks. */
export const quote = (identifier: string): string => `\`${identifier.replaceAll('`', '``')}\``;
