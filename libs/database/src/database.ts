import { setTimeout as sleep } from 'node:timers/promises';
import type { SQL } from 'drizzle-orm';
import type { Settings } from '#config';
import { Batch } from './batch.js';
import type { Dialect } from './columns.js';
import { createStatements } from './create-statements.js';
import { DatabaseError, isRefusedRow } from './driver.js';
import type { Driver, Guard, Lock, Queries } from './driver.js';
import { bindTable, quote, rowMapper } from './tables.js';
import type { Columns, Row, Table, TableDefinition } from './tables.js';
import { insertion, Transaction, withoutParameters, type Statement } from './transaction.js';
import { indexedBy } from './words.js';

export interface Writer {
  /** Commits when `work` resolves. Any failure discards all of it. */
  transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T>;
  /**
   * Commits one row or more, usually in a single round trip. Resolves to false, with nothing
   * written, if the guard finds no row or a key is taken.
   */
  insertIf<C extends Columns>(guard: Guard, table: Table<C>, rows: Row<C>[]): Promise<boolean>;
  close(): void;
}

const READ_RETRY_DELAYS_MS = [0, 50, 250];
const ROWS_A_BATCH = 1000;

export class Database {
  readonly dialect: Dialect;

  private constructor(private readonly driver: Driver) {
    this.dialect = driver.dialect;
  }

  /** Connects, creating the database if it is missing, and applies the migrations. */
  static async open({ mysql, dataDir }: Pick<Settings, 'mysql' | 'dataDir'>): Promise<Database> {
    // Only the driver in use is loaded: SQLite's is a native module, and MySQL's is large.
    const driver = mysql
      ? await (await import('./mysql/driver.js')).openMysql(mysql)
      : (await import('./sqlite/driver.js')).openSqlite(dataDir);
    const database = new Database(driver);
    try {
      await database.withLock('migrations', () => driver.migrate());
    } catch (error) {
      await driver.close();
      throw withoutParameters(error);
    }
    return database;
  }

  table<C extends Columns>(definition: TableDefinition<C>): Table<C> {
    return bindTable(definition, this.dialect);
  }

  /** For building prepared reads. Run them through `read`. */
  get queries(): Queries {
    return this.driver.reader;
  }

  /** Repeats a read that met a dead connection, which a pool only discovers by using it. */
  async read<T>(query: (queries: Queries) => PromiseLike<T>): Promise<T> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await query(this.driver.reader);
      } catch (thrown) {
        const error = withoutParameters(thrown);
        const delay = READ_RETRY_DELAYS_MS[attempt];
        if (delay === undefined || !hasFault(error, 'transient')) throw error;
        await sleep(delay);
      }
    }
  }

  /**
   * Streams a table's rows in batches of bounded size, all as of one moment, whatever is written
   * meanwhile. It opens a connection, so it is for long reads. A batch may be empty.
   */
  async *scan<C extends Columns>(
    table: Table<C>,
    where: SQL | undefined,
    ...orderBy: SQL[]
  ): AsyncGenerator<Row<C>[]> {
    const untyped = table as unknown as Table<Columns>;
    const { sql, params } = this.queries
      .select()
      .from(untyped)
      .where(where)
      .orderBy(...orderBy)
      .toSQL();
    const toRow = rowMapper(table);
    for await (const batch of this.driver.scan(sql, params, new Batch(ROWS_A_BATCH), false)) {
      yield batch.map(toRow);
    }
  }

  /** As `scan`, for any select. Values are as the driver gives them, so texts must be UTF-8. */
  scanValues(select: Statement, maxRows = ROWS_A_BATCH): AsyncIterable<unknown[][]> {
    const { sql, params } = select.toSQL();
    return this.driver.scan(sql, params, new Batch(maxRows), true);
  }

  /** As `scanValues`, for one blob a row. On SQLite a `long` one is worth starting a thread for. */
  async *scanBytes(select: Statement, maxRows: number, long: boolean): AsyncGenerator<Buffer[]> {
    if (long && this.driver.scanAside) {
      const { sql, params } = select.toSQL();
      yield* this.driver.scanAside(sql, params, maxRows);
      return;
    }
    for await (const batch of this.scanValues(select, maxRows)) {
      yield batch.map(([bytes]) => bytes as Buffer);
    }
  }

  openWriter(): Writer {
    const line = this.driver.openLine();
    return {
      transaction: (work) =>
        line
          .transaction((connection) => work(new Transaction(connection, this.dialect)))
          .catch((error: unknown) => Promise.reject(withoutParameters(error))),
      insertIf: (guard, table, rows) =>
        line.insert(...insertion('INSERT', table, rows), guard).then(
          () => true,
          (error: unknown) => (isRefusedRow(error) ? false : Promise.reject(error)),
        ),
      close: () => line.close(),
    };
  }

  openLock(name: string): Lock {
    return this.driver.openLock(name);
  }

  /** Waits for the named lock, and holds it while `work` runs. */
  async withLock<T>(name: string, work: () => Promise<T>): Promise<T> {
    const lock = this.driver.openLock(name);
    try {
      while (!(await lock.tryAcquire())) await sleep(20 + Math.random() * 30);
      return await work();
    } finally {
      lock.release();
    }
  }

  createTable(definition: TableDefinition): Promise<void> {
    return this.driver.alter(createStatements(definition, this.dialect));
  }

  /** On MySQL, views are among them. */
  tableNames(): Promise<string[]> {
    return this.read(() => this.driver.tableNames());
  }

  /** Drops the tables that `unwanted` picks from all that exist, and the lists of their words. */
  async dropTables(unwanted: (name: string) => boolean): Promise<void> {
    const all = await this.driver.tableNames();
    const goes = (name: string): boolean => !all.includes(name) || unwanted(name);
    const names = all.filter((name) => goes(indexedBy(name) ?? name));
    await this.driver.alter(names.map((name) => `DROP TABLE IF EXISTS ${quote(name)}`));
  }

  replaceView(view: string, table: string): Promise<void> {
    return this.driver.replaceView(quote(view), quote(table));
  }

  dropView(view: string): Promise<void> {
    return this.driver.alter([`DROP VIEW IF EXISTS ${quote(view)}`]);
  }

  /** Clears what was deleted or overwritten out of the files, as far as a client can. */
  flush(): Promise<void> {
    return this.driver.flush();
  }

  close(): Promise<void> {
    return this.driver.close();
  }
}

export function hasFault(error: unknown, fault: DatabaseError['fault']): error is DatabaseError {
  return error instanceof DatabaseError && error.fault === fault;
}
