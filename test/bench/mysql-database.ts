import { createConnection, escapeId, type Connection, type RowDataPacket } from 'mysql2/promise';
import { startMysql } from '../support/servers/mysql.js';
import { DATABASE_NAME, type Database, type Size } from './database.js';

async function firstColumn(connection: Connection, sql: string, ...values: string[]) {
  const [rows] = await connection.query<RowDataPacket[]>({ sql, values, rowsAsArray: true });
  return rows.map((row) => String(row[0]));
}

async function sizeOf(connection: Connection): Promise<Size> {
  const tables = await firstColumn(
    connection,
    `SELECT table_name FROM information_schema.tables
     WHERE table_schema = ? AND table_type = 'BASE TABLE'`,
    DATABASE_NAME,
  );

  let rowBytes = 0;
  for (const table of tables) {
    const name = escapeId(`${DATABASE_NAME}.${table}`);
    await connection.query(`ANALYZE TABLE ${name}`);
    const columns = await firstColumn(
      connection,
      'SELECT column_name FROM information_schema.columns WHERE table_schema = ? AND table_name = ?',
      DATABASE_NAME,
      table,
    );
    const sums = columns.map((column) => `COALESCE(SUM(OCTET_LENGTH(${escapeId(column)})), 0)`);
    const [bytes] = await firstColumn(connection, `SELECT ${sums.join(' + ')} FROM ${name}`);
    rowBytes += Number(bytes);
  }

  const [diskBytes] = await firstColumn(
    connection,
    `SELECT COALESCE(SUM(data_length + index_length), 0) FROM information_schema.tables
     WHERE table_schema = ?`,
    DATABASE_NAME,
  );
  return { diskBytes: Number(diskBytes), rowBytes };
}

export async function startMysqlDatabase(): Promise<Database> {
  const server = await startMysql();
  const connection = await createConnection(server.address);
  // Otherwise information_schema answers with sizes cached for a day.
  await connection.query('SET SESSION information_schema_stats_expiry = 0');

  return {
    address: { ...server.address, database: DATABASE_NAME },
    serverPid: server.pid,
    async create() {
      await connection.query(`CREATE DATABASE ${DATABASE_NAME}`);
    },
    async drop() {
      await connection.query(`DROP DATABASE ${DATABASE_NAME}`);
    },
    size: () => sizeOf(connection),
    async stop() {
      await connection.end();
      await server.stop();
    },
  };
}
