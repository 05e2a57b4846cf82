import { isLoopback, type MysqlSettings } from '#config';
import type { MysqlFacts } from '#database';
import type { RedisFacts } from '#redis';
import { findingsOf, type Finding } from './finding.js';

const MIB = 2 ** 20;
/** The largest event, with every character escaped, and its statement. */
const LEAST_PACKET_MIB = 34;
const LEAST_CONNECTIONS = 50;
const LEAST_FREE_MIB = 512;

const FIXES_BY_MESSAGE: readonly (readonly [RegExp, string])[] = [
  [/insecure transport/i, 'The server requires TLS. Set MYSQL_TLS=true.'],
  [
    /altnames|cert's CN|does not match cert/i,
    "Use the certificate's host name in the address. For MySQL's own certificates, set MYSQL_TLS=ca.",
  ],
  [
    /certificate/i,
    "Name the authority that signed the server's certificate: in MYSQL_TLS_CA_FILE for MySQL, and in NODE_EXTRA_CA_CERTS for Redis.",
  ],
  [/support secure/i, 'Turn TLS on in the server, or set MYSQL_TLS=false.'],
  [
    /Access denied/i,
    'Check MYSQL_USERNAME and MYSQL_PASSWORD, the hosts that the account may come from, and whether it requires TLS.',
  ],
  [
    /WRONGPASS|NOAUTH|NOPERM/,
    'Check the user and password in REDIS_URL. The user needs every command, on the keys imprimatur:*.',
  ],
  [/^OOM|READONLY/, 'Point REDIS_URL at a primary that has memory to spare.'],
];

export function unreachable(check: string, setting: string, message: string): Finding {
  const fix =
    FIXES_BY_MESSAGE.find(([pattern]) => pattern.test(message))?.[1] ??
    `Check ${setting}, that the server is running, and that no firewall is in the way.`;
  return { check, status: 'failed', detail: message, fix };
}

export function judgeMysql(
  { host, port, database, ssl }: MysqlSettings,
  facts: MysqlFacts,
): Finding[] {
  const { variables, cipher, account, missingPrivileges } = facts;
  const is = (name: string, value: string): boolean => variables[name] === value;
  const missing = missingPrivileges.join(', ');
  const set = (setting: string): string => `SET PERSIST ${setting};`;
  const tls = cipher ? `over TLS (${cipher})` : 'without TLS';
  return [
    ...findingsOf(
      'MySQL',
      [
        [
          !cipher && !isLoopback(host),
          'warning',
          `The connection to ${host} is not encrypted.`,
          'Unless the network is private, set MYSQL_TLS=true.',
        ],
        [
          ssl?.rejectUnauthorized === false,
          'warning',
          "The server's certificate is not checked.",
          'Set MYSQL_TLS_CA_FILE, and MYSQL_TLS to true or ca.',
        ],
      ],
      `Version ${variables['version']} at ${host}:${port}, ${tls}.`,
    ),
    ...findingsOf(
      'MySQL privileges',
      [
        [
          missing !== '',
          'failed',
          `The account lacks ${missing}.`,
          `GRANT ${missing} ON \`${database}\`.* TO ${account};`,
        ],
      ],
      `${account} has all that are needed.`,
    ),
    ...findingsOf(
      'MySQL settings',
      [
        [
          is('read_only', 'ON'),
          'failed',
          'The server is read-only.',
          'Point MYSQL_ADDRESS at the primary.',
        ],
        [
          !is('default_storage_engine', 'InnoDB'),
          'failed',
          'New tables would not be InnoDB.',
          set('default_storage_engine = InnoDB'),
        ],
        [
          is('log_bin', 'ON') && is('binlog_format', 'STATEMENT'),
          'failed',
          'A binary log of statements refuses writes at READ COMMITTED.',
          set('binlog_format = ROW'),
        ],
        [
          Number(variables['max_allowed_packet']) < LEAST_PACKET_MIB * MIB,
          'warning',
          'max_allowed_packet is too small for the largest sources.',
          set(`max_allowed_packet = ${64 * MIB}`),
        ],
        [
          !is('innodb_flush_log_at_trx_commit', '1'),
          'warning',
          'A crash can lose acknowledged commands, and an article could then be published twice.',
          set('innodb_flush_log_at_trx_commit = 1'),
        ],
        [
          is('log_bin', 'ON') && !is('sync_binlog', '1'),
          'warning',
          'After a crash, replicas can lack acknowledged commands.',
          set('sync_binlog = 1'),
        ],
        [
          Number(variables['max_connections']) < LEAST_CONNECTIONS,
          'warning',
          `max_connections is ${variables['max_connections']}, and each process may open 20.`,
          set('max_connections = 151'),
        ],
      ],
      'Commits are durable, and the limits are high enough.',
    ),
  ];
}

export function judgeRedis(host: string, { info }: RedisFacts): Finding[] {
  const { redis_version: version = '0', maxmemory_policy: policy = 'noeviction' } = info;
  const name = info['valkey_version'] ? `Valkey ${info['valkey_version']}` : `Redis ${version}`;
  return findingsOf(
    'Redis',
    [
      [
        version.localeCompare('6.2', 'en', { numeric: true }) < 0,
        'failed',
        `${name} is too old.`,
        'Use Redis 6.2 or later, or Valkey.',
      ],
      [
        info['cluster_enabled'] === '1',
        'failed',
        'Redis Cluster is not supported.',
        'Point REDIS_URL at a single server.',
      ],
      [
        policy !== 'noeviction',
        'warning',
        `Under ${policy}, leases can be evicted, and calls then paid for twice.`,
        'CONFIG SET maxmemory-policy noeviction',
      ],
    ],
    `${name} at ${host} runs scripts and takes writes.`,
  );
}

export function judgeFolder(dataDir: string, freeBytes: number): Finding[] {
  const free = `${dataDir} has ${Math.floor(freeBytes / MIB)} MiB free.`;
  const isLow = freeBytes < LEAST_FREE_MIB * MIB;
  return findingsOf(
    'Data folder',
    [[isLow, 'warning', free, 'Make room, or move DATA_DIR.']],
    free,
  );
}
