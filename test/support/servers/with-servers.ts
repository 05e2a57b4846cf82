// Runs a command with TEST_MYSQL_ADDRESS naming a throw-away MySQL (user root, no password), and
// TEST_REDIS_URL a throw-away Valkey.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startMysql } from './mysql.js';
import { onExit } from './on-exit.js';
import { startValkey, urlOf } from './valkey.js';

const [command, ...args] = process.argv.slice(2);
if (!command) {
  console.error('Usage: tsx test/support/servers/with-servers.ts COMMAND [ARGS...]');
  process.exit(2);
}

// No test cuts the power, and waiting for the disk is much of what making tables costs.
const mysql = await startMysql([
  '--skip-log-bin',
  '--innodb-flush-log-at-trx-commit=0',
  '--innodb-flush-method=nosync',
  '--innodb-doublewrite=OFF',
  '--performance-schema=OFF',
  '--innodb-file-per-table=OFF',
  '--innodb-stats-persistent=OFF',
  '--innodb-log-writer-threads=OFF',
]);
const valkey = await startValkey();
try {
  const { host, port } = mysql.address;
  const env = {
    ...process.env,
    TEST_MYSQL_ADDRESS: `${host}:${port}`,
    TEST_REDIS_URL: urlOf(valkey.address),
  };
  const child = spawn(command, args, { env, stdio: 'inherit' });
  onExit(() => child.kill());
  await once(child, 'exit');
  process.exitCode = child.exitCode ?? 1;
} finally {
  await Promise.all([mysql.stop(), valkey.stop()]);
}
