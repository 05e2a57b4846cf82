import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import type * as Mysql from 'mysql2/promise';
import { parseSettings, type Settings } from '#config';
import type { Dialect } from '#database';
import { requireOnce } from './require-once.js';

const { createConnection } = requireOnce('mysql2/promise') as typeof Mysql;

const address = process.env['TEST_MYSQL_ADDRESS'];
if (!address && process.env['REQUIRE_MYSQL']) {
  throw new Error('REQUIRE_MYSQL is set, but TEST_MYSQL_ADDRESS is not');
}

/** MySQL joins in when `TEST_MYSQL_ADDRESS` names a server on which we may create databases. */
export const dialects: Dialect[] = address ? ['sqlite', 'mysql'] : ['sqlite'];
/** MySQL if there is one. For slow suites above the storage libraries, which are tried on both. */
export const oneDialect: Dialect[] = dialects.slice(-1);
export const hasMysql = address !== undefined && address !== '';
/** A Redis or Valkey in which tests may make keys. It is of use only beside MySQL. */
export const redisUrl = hasMysql ? process.env['TEST_REDIS_URL'] : undefined;
if (!redisUrl && process.env['REQUIRE_REDIS']) {
  throw new Error('REQUIRE_REDIS is set, but TEST_REDIS_URL is not');
}

export function mysqlEnv(database: string): Record<string, string> {
  return {
    MYSQL_ADDRESS: address ?? '',
    MYSQL_USERNAME: process.env['TEST_MYSQL_USERNAME'] ?? 'root',
    MYSQL_PASSWORD: process.env['TEST_MYSQL_PASSWORD'] ?? '',
    MYSQL_TLS: 'false',
    MYSQL_DATABASE: database,
  };
}

/** A connection of the test's own. Give no `database` for one to the server. */
export const connectTo = (options: Mysql.ConnectionOptions): Promise<Mysql.Connection> =>
  createConnection({ ...options, allowPublicKeyRetrieval: true });

/** An empty data folder and, on MySQL, the name of a database that does not exist yet. */
export class TestStore {
  /** The settings that select this store. */
  readonly env: Record<string, string>;

  constructor(
    readonly dialect: Dialect,
    readonly dataDir = mkdtempSync(join(tmpdir(), 'imprimatur-test-')),
    database = `imprimatur_test_${randomBytes(6).toString('hex')}`,
  ) {
    this.env = { DATA_DIR: dataDir, ...(dialect === 'mysql' && mysqlEnv(database)) };
  }

  settings(overrides: Record<string, string> = {}): Settings {
    return parseSettings({ ...this.env, ...overrides });
  }

  /** Plain SQL on a connection of its own, as someone with access to the database would run it. */
  async sql<Row = Record<string, unknown>>(text: string, params: unknown[] = []): Promise<Row[]> {
    const { mysql } = this.settings();
    if (!mysql) return this.sqlite<Row>(text, params);
    const connection = await connectTo({ ...mysql, charset: 'utf8mb4', dateStrings: true });
    try {
      return (await connection.query(text, params))[0] as Row[];
    } finally {
      await connection.end();
    }
  }

  async logLength(): Promise<number> {
    return (await this.sql('SELECT id FROM event_log')).length;
  }

  /** Tables only, not views. */
  async tables(): Promise<string[]> {
    const rows = await this.sql<{ name: string }>(
      this.dialect === 'sqlite'
        ? "SELECT name FROM sqlite_schema WHERE type = 'table'"
        : "SELECT table_name AS name FROM information_schema.tables WHERE table_schema = DATABASE() AND table_type = 'BASE TABLE'",
    );
    return rows.map(({ name }) => name);
  }

  async remove(): Promise<void> {
    const { mysql } = this.settings();
    if (mysql) {
      const connection = await connectTo({ ...mysql, database: undefined });
      await connection.query(`DROP DATABASE IF EXISTS ${mysql.database}`);
      await connection.end();
    }
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  private sqlite<Row>(text: string, params: unknown[]): Row[] {
    const database = new Sqlite(join(this.dataDir, 'imprimatur.db'));
    try {
      database.exec('PRAGMA busy_timeout = 10000');
      const statement = database.prepare(text);
      if (/^\s*select/i.test(text)) return statement.all(params) as Row[];
      statement.run(params);
      return [];
    } finally {
      database.close();
    }
  }
}
