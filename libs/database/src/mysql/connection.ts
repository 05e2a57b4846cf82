import type { Socket } from 'node:net';
import { drizzle } from 'drizzle-orm/mysql-proxy';
import { createConnection, format, raw } from 'mysql2';
import type { Connection as Link, ConnectionOptions, ResultSetHeader, SqlValue } from 'mysql2';
import type { MysqlSettings } from '#config';
import { codeOf, messageOf } from '#errors';
import { DatabaseError, type Connection, type Fault, type Guard } from '../driver.js';

/** Longer than any lock wait, so it only fires when the server or the network has gone silent. */
const QUERY_TIMEOUT_MS = 30_000;
/** Far below `max_allowed_packet`, even at three bytes a character. */
const STATEMENT_CHARACTERS = 1_000_000;

// Values are escaped on this side, which is only right without NO_BACKSLASH_ESCAPES.
export const SESSION_SETUP =
  "SET SESSION sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION', lock_wait_timeout = 10," +
  " transaction_isolation = 'READ-COMMITTED', innodb_lock_wait_timeout = 20";

export function connectionOptions(settings: MysqlSettings): ConnectionOptions {
  return {
    ...settings,
    // Without TLS, MySQL takes a password only under its RSA key. Settings leave TLS off only on
    // loopback or when told to, where nobody is in the way to offer another key.
    allowPublicKeyRetrieval: true,
    charset: 'utf8mb4',
    dateStrings: true,
    rowsAsArray: true,
    trace: false,
  };
}

/** Changes two habits of the driver for which it has no option. */
export function mended(link: Link): Link {
  const stopSending = link.destroy.bind(link);
  return Object.assign(link, {
    // A server that drops an idle connection says so in a packet that nothing asked for. The
    // driver reports that as an error, but first prints a warning to the console.
    _warnPacketsOutOfOrder: () => undefined,
    // The driver closes only the sending half. A server with rows left to send would then keep
    // the connection, and its lock on the table, until its write timed out.
    destroy(): void {
      stopSending();
      (link as Link & { stream: Socket }).stream.destroy();
    },
  });
}

export const connect = (options: ConnectionOptions): Link => mended(createConnection(options));

const FAULTS: Readonly<Record<string, Fault>> = {
  ER_DUP_ENTRY: 'duplicate',
  ER_BAD_NULL_ERROR: 'unmet',
  ER_NO_SUCH_TABLE: 'missing_table',
  ER_LOCK_DEADLOCK: 'transient',
  ER_LOCK_WAIT_TIMEOUT: 'transient',
  ER_SERVER_SHUTDOWN: 'transient',
  ER_QUERY_INTERRUPTED: 'transient',
  ER_CON_COUNT_ERROR: 'transient',
  ER_CLIENT_INTERACTION_TIMEOUT: 'transient',
  ER_NET_READ_INTERRUPTED: 'transient',
};

/** Where the server's own message quotes a value, or the part of a statement that holds one. */
const QUOTED_VALUE =
  /(?<=\b(?:entry|near|value:|string:) )'.*?'(?=(?: for key '[^']*'| for column '[^']*' at row \d+| at line \d+)?$)/s;

export function toDatabaseError(error: unknown): DatabaseError {
  const code = codeOf(error) ?? '';
  // What the server did not say itself is a fault of the connection.
  const fault = FAULTS[code] ?? (code.startsWith('ER_') ? 'other' : 'transient');
  return new DatabaseError(fault, messageOf(error).replace(QUOTED_VALUE, '(a value)'));
}

export type Send = <Result>(sql: string, values?: unknown[]) => Promise<Result>;

export function sender(link: Pick<Link, 'query'>): Send {
  return <Result>(sql: string, values: unknown[] = []) =>
    new Promise<Result>((resolve, reject) => {
      // The driver's own timer outlives a cut connection, and keeps the process from ending.
      const timer = setTimeout(
        () => reject(new DatabaseError('transient', 'the server did not answer')),
        QUERY_TIMEOUT_MS,
      ).unref();
      link.query({ sql, values }, (error, result) => {
        clearTimeout(timer);
        if (error) reject(toDatabaseError(error));
        else resolve(result as Result);
      });
    });
}

export function connectionOver(send: Send): Connection {
  return {
    queries: drizzle(async (sql, params: unknown[], method) => {
      const result = await send<unknown[]>(sql, params);
      return { rows: method === 'all' ? result : [result] };
    }),
    run: async (sql, params) => (await send<ResultSetHeader>(sql, params)).affectedRows,
    async insert(head, rows, guard) {
      for (const some of statementsWorth(guard ? guarded(rows, guard) : rows)) {
        await send(`${head} VALUES ?`, [some]);
      }
    },
  };
}

/** Makes the guard part of the first value, which is then NULL and refused if it finds no row. */
function guarded(rows: unknown[][], { sql, params }: Guard): unknown[][] {
  const [first = [], ...others] = rows;
  const values = [...params, first[0]] as SqlValue[];
  return [first.with(0, raw(format(`IF(EXISTS(${sql}), ?, NULL)`, values))), ...others];
}

export const fitsOneStatement = (rows: unknown[][]): boolean =>
  statementsWorth(rows).next().value?.length === rows.length;

function* statementsWorth(rows: unknown[][]): Generator<unknown[][], undefined> {
  let some: unknown[][] = [];
  let size = 0;
  for (const row of rows) {
    let length = 0;
    for (const value of row) length += typeof value === 'string' ? value.length : 20;
    if (some.length > 0 && size + length > STATEMENT_CHARACTERS) {
      yield some;
      [some, size] = [[], 0];
    }
    some.push(row);
    size += length;
  }
  yield some;
}
