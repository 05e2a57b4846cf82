import { promisify } from 'node:util';
import { migrate } from 'drizzle-orm/mysql-proxy/migrator';
import { createPool } from 'mysql2';
import type { MysqlSettings } from '#config';
import { messageOf, Refusal } from '#errors';
import { migrationsFolder, type Driver } from '../driver.js';
import { quote } from '../tables.js';
import { connect, connectionOptions, connectionOver, mended } from './connection.js';
import { sender, SESSION_SETUP } from './connection.js';
import { mysqlLine, mysqlLock } from './dedicated.js';
import { scanMysql } from './scan.js';

/** Callers are limited before they get here, but a read that has timed out keeps its place. */
const MAX_WAITING_READS = 20_000;

export async function openMysql(settings: MysqlSettings): Promise<Driver> {
  await prepareServer(settings);
  const pool = createPool({
    ...connectionOptions(settings),
    connectionLimit: 8,
    queueLimit: MAX_WAITING_READS,
  });
  // Without autocommit, a pooled reader would keep a transaction open and hold up schema changes.
  pool.on('connection', (link) =>
    mended(link).query(`${SESSION_SETUP}, autocommit = 1`, (error) => error && link.destroy()),
  );
  const send = sender(pool);
  const { queries } = connectionOver(send);
  const alter = async (statements: string[]): Promise<void> => {
    for (const statement of statements) await send(statement);
  };

  return {
    dialect: 'mysql',
    reader: queries,
    scan: (sql, params, batch) => scanMysql(settings, sql, params, batch),
    openLine: () => mysqlLine(settings),
    openLock: (name) => mysqlLock(settings, name),
    migrate: () => migrate(queries, alter, { migrationsFolder: migrationsFolder('mysql') }),
    alter,
    replaceView: (view, table) =>
      alter([`CREATE OR REPLACE SQL SECURITY INVOKER VIEW ${view} AS SELECT * FROM ${table}`]),
    tableNames: async () => (await send<[string][]>('SHOW TABLES')).map(([name]) => name),
    flush: () => Promise.resolve(),
    close: () => promisify(pool.end.bind(pool))().catch(() => undefined),
  };
}

async function prepareServer(settings: MysqlSettings): Promise<void> {
  const link = connect({ ...connectionOptions(settings), database: undefined });
  link.on('error', () => link.destroy());
  const send = sender(link);
  try {
    const [[version, exists]] = await send<[[string, number]]>(
      'SELECT VERSION(), COUNT(*) FROM information_schema.schemata WHERE schema_name = ?',
      [settings.database],
    );
    if (!isSupported(version)) throw new Error(`it is ${version}; MySQL 8.0.19 or later is needed`);
    // Asked first, so that an account without the CREATE right on the server can still start.
    if (exists === 0) {
      await send(`CREATE DATABASE IF NOT EXISTS ${quote(settings.database)} CHARACTER SET utf8mb4`);
    }
  } catch (error) {
    const place = `${settings.host}:${settings.port}`;
    const reason = messageOf(error);
    const hint = /certificate|support secure/i.test(reason)
      ? '. See MYSQL_TLS and MYSQL_TLS_CA_FILE.'
      : '';
    throw new Refusal('unavailable', `Cannot use MySQL at ${place}. ${reason}${hint}`);
  } finally {
    link.destroy();
  }
}

export function isSupported(version: string): boolean {
  const numeric = /^[\d.]+/.exec(version)?.[0] ?? '';
  return !/mariadb/i.test(version) && numeric.localeCompare('8.0.19', 'en', { numeric: true }) >= 0;
}
