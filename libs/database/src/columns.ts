import { customType as mysqlType } from 'drizzle-orm/mysql-core';
import type { MySqlCustomColumnBuilder } from 'drizzle-orm/mysql-core';
import { customType as sqliteType } from 'drizzle-orm/sqlite-core';

export type Dialect = 'mysql' | 'sqlite';

type Column<T> = MySqlCustomColumnBuilder<{
  name: string;
  dataType: 'custom';
  columnType: 'MySqlCustomColumn';
  data: T;
  driverParam: unknown;
  enumValues: undefined;
}>;

/** The column types that behave alike on both databases. A table is a function of this kit. */
export interface ColumnKit {
  /** Up to 191 characters, compared exactly. Can be indexed. */
  id(name: string): Column<string>;
  text(name: string): Column<string>;
  int(name: string): Column<number>;
  bool(name: string): Column<boolean>;
  /** Kept as text, because MySQL's JSON type reorders keys and changes some doubles. */
  json<T>(name: string): Column<T>;
  /** An ISO 8601 instant in UTC, to the millisecond. */
  time(name: string): Column<string>;
}

interface Storage<T, Stored> {
  readonly sql: string;
  readonly toDriver?: (value: T) => Stored;
  readonly fromDriver?: (stored: Stored) => T;
}

// Declared on every column, since a server's default may be utf8mb3 or ignore case and accents.
const EXACT = 'CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin';

export function columnKit(dialect: Dialect): ColumnKit {
  const mysql = dialect === 'mysql';
  // Both dialects' builders have the same methods, so queries are written once, typed as MySQL.
  const customType = (mysql ? mysqlType : sqliteType) as typeof mysqlType;
  const column = <T, Stored = T>(name: string, { sql, ...mapping }: Storage<T, Stored>) =>
    customType<{ data: T; driverData: Stored }>({ dataType: () => sql, ...mapping })(
      name,
    ) as unknown as Column<T>;
  const text = mysql ? `longtext ${EXACT}` : 'text';

  return {
    id: (name) => column(name, { sql: mysql ? `varchar(191) ${EXACT}` : 'text' }),
    text: (name) => (mysql ? column(name, { sql: text }) : column(name, sqliteText)),
    int: (name) => column(name, { sql: mysql ? 'bigint' : 'integer' }),
    // libsql aborts the process when it is handed a boolean.
    bool: (name) =>
      column<boolean, number>(name, {
        sql: mysql ? 'tinyint' : 'integer',
        toDriver: Number,
        fromDriver: Boolean,
      }),
    json: <T>(name: string) =>
      column<T, string>(name, {
        sql: text,
        toDriver: (value) => JSON.stringify(value),
        fromDriver: (stored) => JSON.parse(stored) as T,
      }),
    time: (name) => column(name, mysql ? datetime : { sql: 'text' }),
  };
}

// libsql cuts a text off at its first NUL, so the rare text that has one is kept as bytes.
const sqliteText: Storage<string, string | Uint8Array> = {
  sql: 'text',
  toDriver: (text) => (text.includes('\0') ? Buffer.from(text) : text),
  fromDriver: (stored) => (typeof stored === 'string' ? stored : Buffer.from(stored).toString()),
};

const datetime: Storage<string, string> = {
  sql: 'datetime(3)',
  toDriver: (iso) => `${iso.slice(0, 10)} ${iso.slice(11, 23)}`,
  fromDriver: (stored) =>
    `${stored.slice(0, 10)}T${stored.slice(11, 19)}.${stored.slice(20).padEnd(3, '0')}Z`,
};
