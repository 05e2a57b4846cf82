import { drizzle } from 'drizzle-orm/sqlite-proxy';
import Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';
import { codeOf, messageOf } from '#errors';
import type { Batch } from '../batch.js';
import { DatabaseError, type Connection, type Fault, type Queries, type Guard } from '../driver.js';
import { batchesOf } from './batches.js';
import { withSafeTexts, type Reading } from './safe-texts.js';

/** With a statement for each, a quarter of a short row's time goes to calling libsql. */
const ROWS_A_STATEMENT = 50;

function faultOf(code: string, message: string): Fault {
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return 'transient';
  if (/^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)/.test(code)) return 'duplicate';
  return message.includes('no such table') ? 'missing_table' : 'other';
}

export const toDatabaseError = (code: string | undefined, message: string): DatabaseError =>
  new DatabaseError(faultOf(code ?? '', message), message);

function translating<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw toDatabaseError(codeOf(error), messageOf(error));
  }
}

export class SqliteConnection implements Connection {
  // The two dialects' builders share the methods that we use, so queries are written once.
  readonly queries = drizzle(async (sql, params: unknown[], method) => ({
    rows: method === 'run' ? [await this.run(sql, params)] : this.all(sql, params),
  })) as unknown as Queries;

  private readonly database: Sqlite.Database;
  private readonly statements = new LRUCache<string, Sqlite.Statement>({ max: 200 });
  private readonly readings = new LRUCache<string, Reading>({ max: 200 });
  private closed = false;

  constructor(path: string) {
    this.database = translating(() => new Sqlite(path));
  }

  exec(sql: string): void {
    translating(() => this.open().exec(sql));
  }

  /** Takes the file's write lock, or reports that another connection has it. */
  tryBegin(): boolean {
    try {
      this.exec('BEGIN IMMEDIATE');
      return true;
    } catch (error) {
      if (error instanceof DatabaseError && error.fault === 'transient') return false;
      throw error;
    }
  }

  rollback(): void {
    if (!this.closed && this.database.inTransaction) this.exec('ROLLBACK');
  }

  all(sql: string, params: unknown[] = []): unknown[][] {
    return translating(() => {
      const { statement, mend } = this.reading(sql);
      return (statement.raw(true).all(params) as unknown[][]).map(mend);
    });
  }

  *batches(sql: string, params: unknown[], batch: Batch, raw: boolean): Generator<unknown[][]> {
    try {
      if (raw) return yield* batchesOf(this.prepared(sql), params, batch);
      const { statement, mend } = this.reading(sql);
      for (const rows of batchesOf(statement, params, batch)) yield rows.map(mend);
    } catch (error) {
      throw toDatabaseError(codeOf(error), messageOf(error));
    }
  }

  async run(sql: string, params: unknown[] = []): Promise<number> {
    return translating(() => this.prepared(sql).run(params).changes);
  }

  async insert(head: string, rows: unknown[][], guard?: Guard): Promise<void> {
    if (guard && this.all(guard.sql, guard.params).length === 0) {
      throw new DatabaseError('unmet', 'the guard of an insert found no row');
    }
    const one = `(${rows[0]?.map(() => '?').join(', ')})`;
    translating(() => {
      // Only two sizes, so that few statements have to be kept.
      let next = 0;
      for (const size of [ROWS_A_STATEMENT, 1]) {
        if (next + size > rows.length) continue;
        const statement = this.prepared(`${head} VALUES ${Array(size).fill(one).join(', ')}`);
        for (; next + size <= rows.length; next += size) {
          statement.run(([] as unknown[]).concat(...rows.slice(next, next + size)));
        }
      }
    });
  }

  close(): void {
    if (this.closed) return;
    // Prepared statements keep the handle open until they are collected, and its locks with it.
    this.rollback();
    this.closed = true;
    this.statements.clear();
    this.readings.clear();
    this.database.close();
  }

  private prepared(sql: string): Sqlite.Statement {
    const statement = this.statements.get(sql) ?? this.open().prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private reading(sql: string): Reading {
    const reading = this.readings.get(sql) ?? withSafeTexts(sql, (one) => this.open().prepare(one));
    this.readings.set(sql, reading);
    return reading;
  }

  // libsql aborts the process when a closed handle is used.
  private open(): Sqlite.Database {
    if (this.closed) throw new Error('the database is closed');
    return this.database;
  }
}
