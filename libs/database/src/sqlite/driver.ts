import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { SqliteRemoteDatabase } from 'drizzle-orm/sqlite-proxy';
import { migrate } from 'drizzle-orm/sqlite-proxy/migrator';
import PQueue from 'p-queue';
import { DatabaseError, migrationsFolder, type Driver, type Lock } from '../driver.js';
import { SqliteConnection } from './connection.js';
import { ScanThreads } from './scan-thread.js';

const WRITE_LOCK_WAIT_MS = 20_000;

export function openSqlite(dataDir: string): Driver {
  const path = join(dataDir, 'imprimatur.db');
  // It holds every source and draft. SQLite gives its side files the same mode.
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  const writer = new SqliteConnection(path);
  const reader = new SqliteConnection(path);
  reader.exec('PRAGMA busy_timeout = 5000');
  const queue = new PQueue({ concurrency: 1 });
  const scanners: SqliteConnection[] = [];
  const threads = new ScanThreads(path);

  const transaction = <T>(work: (connection: SqliteConnection) => Promise<T>): Promise<T> =>
    queue.add(async () => {
      await begin(writer);
      try {
        const result = await work(writer);
        writer.exec('COMMIT');
        return result;
      } finally {
        writer.rollback();
      }
    });
  const alter = (statements: string[]): Promise<void> =>
    transaction(async () => statements.forEach((statement) => writer.exec(statement)));

  return {
    dialect: 'sqlite',
    reader: reader.queries,
    scan: (...asked) => scan(scanners, path, ...asked),
    scanAside: (sql, params, maxRows) => threads.scan({ sql, params, maxRows }),
    openLine: () => ({
      transaction,
      insert: (...asked) => transaction((connection) => connection.insert(...asked)),
      close: () => undefined,
    }),
    openLock: (name) => fileLock(`${path}.${name}.lock`),
    async migrate() {
      // Switching to WAL cannot wait for another process, so it is done under the migration lock.
      writer.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL');
      writer.exec('PRAGMA synchronous = FULL; PRAGMA busy_timeout = 0');
      // Or an erased text would stay in the file's free pages.
      writer.exec('PRAGMA secure_delete = ON');
      // With the usual 2 MB, a rebuild's commit writes the same pages of an index again and again.
      writer.exec('PRAGMA cache_size = -16000');
      await transaction(() =>
        migrate(
          writer.queries as unknown as SqliteRemoteDatabase,
          async (statements) => statements.forEach((statement) => writer.exec(statement)),
          { migrationsFolder: migrationsFolder('sqlite') },
        ),
      );
    },
    alter,
    replaceView: (view, table) =>
      alter([`DROP VIEW IF EXISTS ${view}`, `CREATE VIEW ${view} AS SELECT * FROM ${table}`]),
    tableNames: async () =>
      reader.all("SELECT name FROM sqlite_schema WHERE type = 'table'").flat().map(String),
    flush: () => queue.add(() => emptyWal(writer)),
    async close() {
      await queue.onIdle();
      await threads.close();
      for (const connection of [reader, ...scanners]) connection.close();
      writer.close();
    },
  };
}

// Connections are used again, since a closed one keeps its files open until it is collected.
async function* scan(
  idle: SqliteConnection[],
  path: string,
  ...asked: Parameters<Driver['scan']>
): AsyncGenerator<unknown[][]> {
  const connection = idle.pop() ?? new SqliteConnection(path);
  try {
    connection.exec('PRAGMA busy_timeout = 5000');
    for (const rows of connection.batches(...asked)) {
      yield rows;
      // Nothing here waits, so a long scan would stall every request.
      await nextTurn();
    }
  } finally {
    idle.push(connection);
  }
}

// SQLite's own busy handler would block the event loop for as long as another process writes.
async function begin(writer: SqliteConnection): Promise<void> {
  const deadline = performance.now() + WRITE_LOCK_WAIT_MS;
  while (!writer.tryBegin()) {
    if (performance.now() > deadline) {
      throw new DatabaseError('transient', 'another process is holding the SQLite file');
    }
    await sleep(1 + Math.random() * 4);
  }
}

/** A reader that began before the latest commit keeps it from being emptied, so this waits a little. */
async function emptyWal(writer: SqliteConnection): Promise<void> {
  for (let tries = 0; tries < 20; tries++) {
    if (writer.all('PRAGMA wal_checkpoint(TRUNCATE)')[0]?.[0] === 0) return;
    await sleep(10);
  }
}

/** An open transaction on an empty database: a portable file lock, freed when its process dies. */
function fileLock(path: string): Lock {
  let connection: SqliteConnection | undefined;
  let held = false;
  return {
    get held() {
      return held;
    },
    async tryAcquire() {
      connection ??= new SqliteConnection(path);
      held ||= connection.tryBegin();
      return held;
    },
    release() {
      connection?.close();
      connection = undefined;
      held = false;
    },
  };
}
