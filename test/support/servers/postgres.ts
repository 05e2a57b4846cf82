import { chown } from 'node:fs/promises';
import { join } from 'node:path';
import { binaries, run, USER_CACHE } from './binaries.js';
import { startServer, type Address, type Server } from './server.js';

// PostgreSQL refuses to run as root.
const NOBODY = { uid: 65_534, gid: 65_534 };

export interface PostgresServer extends Server {
  /** Runs SQL through `psql`, so that the product needs no driver. Returns rows of fields. */
  query(database: string, sql: string): Promise<string[][]>;
}

async function psql(bin: string, at: Address, database: string, sql: string): Promise<string[][]> {
  const url = `postgresql://${at.user}@${at.host}:${at.port}/${database}`;
  const flags = ['--no-psqlrc', '--quiet', '--tuples-only', '--no-align', '--field-separator=\t'];
  const { stdout } = await run(join(bin, 'psql'), [...flags, '--command', sql, url]);
  const lines = stdout.split('\n').filter(Boolean);
  return lines.map((line) => line.split('\t'));
}

/** A throw-away PostgreSQL with default durability. `POSTGRES_BIN` may name its programs' folder. */
export async function startPostgres(): Promise<PostgresServer> {
  const isRoot = process.getuid?.() === 0;
  const bin = await binaries(
    { name: 'postgres', spec: 'postgresql=18', variable: 'POSTGRES_BIN' },
    // Root's home is closed to other users, and an install cannot be moved: it holds its own path.
    isRoot ? '/var/cache' : USER_CACHE,
  );

  const server = await startServer('postgres', {
    user: 'postgres',
    // Unlike SIGKILL, this lets it end its children and free its shared memory.
    stopSignal: 'SIGQUIT',
    async prepare(folder, { host, port, user }) {
      if (isRoot) await chown(folder, NOBODY.uid, NOBODY.gid);
      const options = { cwd: folder, ...(isRoot ? NOBODY : {}) };
      const data = ['-D', join(folder, 'data')];
      const setup = [`--username=${user}`, '--auth=trust', '--encoding=UTF8', '--locale=C'];
      await run(join(bin, 'initdb'), [...data, ...setup], options);
      const args = [...data, '-h', host, '-p', String(port), '-k', folder];
      return { command: join(bin, 'postgres'), args, options };
    },
    ping: (address) => psql(bin, address, 'postgres', 'SELECT 1'),
  });
  return { ...server, query: (database, sql) => psql(bin, server.address, database, sql) };
}
