import type { MySqlRemoteDatabase } from 'drizzle-orm/mysql-proxy';
import { packagePath } from '#config';
import { Refusal } from '#errors';
import type { Batch } from './batch.js';
import type { Dialect } from './columns.js';

/** Drizzle's query builder, typed as MySQL on both databases. */
export type Queries = MySqlRemoteDatabase;

/** A select that has to find a row. What it locks stays locked until the commit. */
export interface Guard {
  readonly sql: string;
  readonly params: unknown[];
}

export interface Connection {
  readonly queries: Queries;
  /** Resolves to the number of rows that the statement matched. */
  run(sql: string, params?: unknown[]): Promise<number>;
  /** `head` is the statement up to `VALUES`. With a guard, the first column must be NOT NULL. */
  insert(head: string, rows: unknown[][], guard?: Guard): Promise<void>;
}

/** A writer's own line to the database. It runs one transaction at a time. */
export interface Line {
  transaction<T>(work: (connection: Connection) => Promise<T>): Promise<T>;
  /** A transaction of one insert, in as few round trips as its size allows. */
  insert: Connection['insert'];
  close(): void;
}

/** A lock between processes, which is freed when its holder dies. */
export interface Lock {
  /** False as soon as the lock may have been lost. */
  readonly held: boolean;
  /** Takes the lock if it is free, or confirms that it is still held. */
  tryAcquire(): Promise<boolean>;
  release(): void;
}

/** All that differs between MySQL and SQLite. */
export interface Driver {
  readonly dialect: Dialect;
  /** Reads committed data only, and never waits for a writer. */
  readonly reader: Queries;
  /** Streams one select on a connection of its own, a batch at a time. `raw` trusts its texts. */
  scan(sql: string, params: unknown[], batch: Batch, raw: boolean): AsyncIterable<unknown[][]>;
  /** As `scan`, for one blob a row, in a thread. A server reads aside by itself. */
  scanAside?(sql: string, params: unknown[], maxRows: number): AsyncIterable<Buffer[]>;
  openLine(): Line;
  openLock(name: string): Lock;
  migrate(): Promise<void>;
  /** Runs schema statements: atomically on SQLite, one by one on MySQL. */
  alter(statements: string[]): Promise<void>;
  replaceView(view: string, table: string): Promise<void>;
  tableNames(): Promise<string[]>;
  /** Clears earlier versions of rows out of the files, as far as the database lets a client. */
  flush(): Promise<void>;
  close(): Promise<void>;
}

export type Fault = 'transient' | 'duplicate' | 'unmet' | 'missing_table' | 'other';

/** Begins every such error's message, and so marks a message that quotes one. */
export const DATABASE_ERROR = 'Database error: ';

/** Keeps the driver's message and nothing else: its errors carry the statement's values. */
export class DatabaseError extends Refusal {
  override readonly name = 'DatabaseError';

  constructor(
    readonly fault: Fault,
    message: string,
  ) {
    super('unavailable', DATABASE_ERROR + message);
  }
}

export const migrationsFolder = (dialect: Dialect): string => packagePath(`migrations/${dialect}`);

/** An insert's guard found no row, or one of its keys was taken. */
export const isRefusedRow = (error: unknown): boolean =>
  error instanceof DatabaseError && (error.fault === 'unmet' || error.fault === 'duplicate');
