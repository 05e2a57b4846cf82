import { startPostgres, type PostgresServer } from '../support/servers/postgres.js';
import { DATABASE_NAME, type Database, type Size } from './database.js';

// For each table: its size with indexes and TOAST, and a query for the length of its values.
const TABLES = `
  SELECT pg_total_relation_size(relid), format('SELECT %s FROM %s', string_agg(
    format('COALESCE(SUM(octet_length(%I%s)), 0)', attname,
      CASE WHEN atttypid = 'bytea'::regtype THEN '' ELSE '::text' END), ' + '), relid::regclass)
  FROM pg_stat_user_tables JOIN pg_attribute ON attrelid = relid
  WHERE attnum > 0 AND NOT attisdropped
  GROUP BY relid`;

async function sizeOf(server: PostgresServer): Promise<Size> {
  await server.query(DATABASE_NAME, 'ANALYZE');
  const size = { diskBytes: 0, rowBytes: 0 };
  for (const [diskBytes, lengthQuery = ''] of await server.query(DATABASE_NAME, TABLES)) {
    const [row] = await server.query(DATABASE_NAME, lengthQuery);
    size.diskBytes += Number(diskBytes);
    size.rowBytes += Number(row?.[0]);
  }
  return size;
}

export async function startPostgresDatabase(): Promise<Database> {
  const server = await startPostgres();
  return {
    address: { ...server.address, database: DATABASE_NAME },
    serverPid: server.pid,
    async create() {
      await server.query('postgres', `CREATE DATABASE ${DATABASE_NAME}`);
    },
    async drop() {
      await server.query('postgres', `DROP DATABASE ${DATABASE_NAME} WITH (FORCE)`);
    },
    size: () => sizeOf(server),
    stop: () => server.stop(),
  };
}
