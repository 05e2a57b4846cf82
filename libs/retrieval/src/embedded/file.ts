import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'libsql';
import { codeOf, Refusal } from '#errors';

/** No boolean, which would make libsql abort the process. */
export type Value = string | number | Uint8Array | null;

/** Another process may be storing a large document. Only this thread waits. */
const PATIENCE_MS = 120_000;

/** An SQLite file that other threads and processes may have open too. Every call blocks. */
export class File {
  private readonly database: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement>();

  constructor(readonly path: string) {
    this.database = new Sqlite(path);
    this.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}`);
  }

  /** Everything here can be made again, so a file that is not a database is replaced. */
  static create(path: string, prepare: (file: File) => void, tries = 50): File {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const file = new File(path);
    try {
      file.exec('PRAGMA page_size = 16384; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
      file.exec('PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 67108864');
      file.transaction(() => prepare(file));
      return file;
    } catch (error) {
      file.close();
      const code = codeOf(error) ?? '';
      if (tries === 0 || !/^SQLITE_(NOTADB|CORRUPT|BUSY)/.test(code)) throw error;
      // SQLite does not wait when two processes switch a new file to WAL at once.
      if (code.includes('BUSY')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
      else for (const part of ['', '-wal', '-shm']) rmSync(path + part, { force: true });
      return File.create(path, prepare, tries - 1);
    }
  }

  exec(sql: string): void {
    this.database.exec(sql);
  }

  run(sql: string, ...values: Value[]): Sqlite.RunResult {
    return this.prepared(sql).run(values);
  }

  rows<Row extends unknown[]>(sql: string, ...values: Value[]): Row[] {
    return this.prepared(sql).raw(true).all(values) as Row[];
  }

  value<T>(sql: string, ...values: Value[]): T | null {
    return this.rows<[T]>(sql, ...values)[0]?.[0] ?? null;
  }

  transaction<T>(work: () => T): T {
    this.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } finally {
      if (this.database.inTransaction) this.exec('ROLLBACK');
    }
  }

  /** Deleted rows are zeroed in the file, but their old pages stay in its journal until this. */
  emptyJournal(): void {
    if (this.value<number>('PRAGMA wal_checkpoint(TRUNCATE)') === 0) return;
    throw new Refusal('unavailable', `Another process is holding ${this.path}. Try again.`);
  }

  close(): void {
    this.statements.clear();
    this.database.close();
  }

  private prepared(sql: string): Sqlite.Statement {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

export const bytesOf = ({ buffer, byteOffset, byteLength }: Float32Array): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);

/** Copies, since a blob's bytes need not be aligned. */
export const floatsOf = (blob: Uint8Array): Float32Array =>
  new Float32Array(new Uint8Array(blob).buffer);
