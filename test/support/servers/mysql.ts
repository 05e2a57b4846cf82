import { join } from 'node:path';
import { createConnection } from 'mysql2/promise';
import { binaries, run } from './binaries.js';
import { startServer, type Server } from './server.js';

export const MYSQL = { name: 'mysql', spec: 'mysql-server=8.4', variable: 'MYSQL_BIN' };

/** A throw-away MySQL, with default settings but for `flags`. `MYSQL_BIN` may name the folder of `mysqld`. */
export async function startMysql(flags: readonly string[] = []): Promise<Server> {
  const bin = await binaries(MYSQL);
  const command = join(bin, 'mysqld');

  return startServer('mysql', {
    user: 'root',
    stopSignal: 'SIGKILL',
    async prepare(folder, { host, port }) {
      const common = [
        '--no-defaults',
        `--datadir=${join(folder, 'data')}`,
        // mysqld runs as root only when told to.
        ...(process.getuid?.() === 0 ? ['--user=root'] : []),
      ];
      await run(command, [...common, '--initialize-insecure']);
      const args = [
        ...common,
        `--bind-address=${host}`,
        `--port=${port}`,
        `--socket=${join(folder, 'socket')}`,
        '--mysqlx=OFF',
        '--max-connections=500',
        ...flags,
      ];
      return { command, args };
    },
    async ping(address) {
      const connection = await createConnection(address);
      await connection.end();
    },
  });
}
