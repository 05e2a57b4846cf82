import { z } from 'zod';
import { AccessVariables } from './access.js';
import { ChannelVariables } from './channels.js';
import { ClusterVariables } from './cluster.js';
import { DocumentVariables } from './documents.js';
import { baseUrl, headerSafe, wholeNumber } from './formats.js';
import { InternalVariables } from './internal-models.js';
import { McpVariables } from './mcp.js';
import { TlsVariables } from './mysql-tls.js';
import { NoticeVariables } from './notices.js';
import { OperatingVariables } from './operating.js';
import { RetrievalVariables } from './retrieval.js';
import { TierVariables } from './tier-variables.js';
import { TracingVariables } from './tracing.js';
import { WebVariables } from './web.js';

const address = z.string().transform((text, context) => {
  const [, bracketed, plain, port = '3306'] =
    /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::(\d+))?$/i.exec(text) ?? [];
  const host = bracketed ?? plain;
  if (host !== undefined && Number(port) >= 1 && Number(port) <= 65_535) {
    return { host, port: Number(port) };
  }
  context.addIssue('must be host:port, such as 127.0.0.1:3306');
  return z.NEVER;
});

const proxyUrl = z
  .string()
  .transform((text) => (text.includes('://') ? text : `http://${text}`))
  .refine(
    (text) => /^(https?|socks5?):/i.test(text) && URL.canParse(text),
    'must be an http://, https:// or socks5:// URL, such as http://proxy.example:3128',
  );

/** No message here repeats the value, which may be a secret. */
export const Variables = z.object({
  HOST: z
    .string()
    .regex(/^([\w.-]+|[\da-f.]*:[\da-f.]*:[\da-f:.]*)$/i, 'must be a host name or an IP address')
    .default('127.0.0.1')
    .describe('The address that the server listens on.'),
  PORT: wholeNumber(0, 65_535).default(3000).describe('The port that the server listens on.'),
  PUBLIC_URL: baseUrl
    .optional()
    .describe(
      'The address that browsers use, with no path. Links, cookies and origin checks follow it.',
    ),
  DATA_DIR: z
    .string()
    .default('data')
    .describe(
      'The folder for keys, checkpoints, published files, the search index and the SQLite file.',
    ),
  ADMIN_TOKEN: headerSafe
    .min(8, 'must be at least 8 characters')
    .optional()
    .describe(
      "The built-in administrator's bearer token, of 8 characters or more. If unset, one is " +
        'made and kept in DATA_DIR.',
    ),
  SECRET_KEY: z
    .string()
    .min(16, 'must be at least 16 characters')
    .optional()
    .describe(
      'The key that seals each event, of 16 characters or more. If unset, one is made and kept ' +
        'in DATA_DIR.',
    ),
  SIGNING_KEY_FILE: z
    .string()
    .optional()
    .describe('The key that signs checkpoints and dossiers. By default it is in DATA_DIR.'),
  CHECKPOINT_FILE: z
    .string()
    .optional()
    .describe('Where signed checkpoints are kept. By default it is in DATA_DIR.'),
  RETENTION_DAYS: wholeNumber(0, 36_500)
    .default(1095)
    .describe('For how many days after its publication a task cannot be erased.'),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error'], 'must be debug, info, warn or error')
    .default('info')
    .describe('How much the process logs.'),
  TASK_CONCURRENCY: wholeNumber(1, 1000)
    .default(32)
    .describe('How many tasks each process runs at once. It makes as many deliveries beside them.'),
  BATCH_CONCURRENCY: wholeNumber(1, 1000)
    .default(8)
    .describe('How many tasks of batches run at once, in all processes together.'),
  TASK_TOKEN_BUDGET: wholeNumber(1, 1_000_000_000)
    .default(2_000_000)
    .describe('The token cap of a new task, unless its request or its scenario gives one.'),

  ...AccessVariables.shape,
  ...DocumentVariables.shape,

  MYSQL_ADDRESS: address
    .optional()
    .describe('The host:port of MySQL 8.0.19 or later. If unset, the store is SQLite.'),
  MYSQL_USERNAME: z.string().optional().describe('The MySQL account.'),
  MYSQL_PASSWORD: z
    .string()
    .optional()
    .describe('Its password. Or name a file that holds it, in MYSQL_PASSWORD_FILE.'),
  MYSQL_DATABASE: z
    .string()
    .regex(/^[\w-]{1,64}$/, 'must be up to 64 letters, digits, "_" or "-"')
    .optional()
    .describe('The database, which is created if it is missing. By default it is "imprimatur".'),
  ...TlsVariables.shape,

  ...ClusterVariables.shape,
  ...OperatingVariables.shape,
  ...TracingVariables.shape,

  ...TierVariables.shape,
  ...InternalVariables.shape,
  LLM_CONCURRENCY: wholeNumber(1, 10_000)
    .default(16)
    .describe('How many model calls are made at once. With Redis, in all processes together.'),
  LLM_REQUESTS_PER_MINUTE: wholeNumber(1, 60_000)
    .optional()
    .describe('A limit for each model, evenly spaced. With Redis, for all processes together.'),
  LLM_OUTAGE_MINUTES: wholeNumber(0, 10_080)
    .default(60)
    .describe('How long a task waits for an endpoint that is down, before it fails.'),
  LLM_TIMEOUT_MS: wholeNumber(1, 3_600_000)
    .default(300_000)
    .describe('The deadline for a whole reply.'),
  LLM_MAX_RETRIES: wholeNumber(0, 20)
    .default(5)
    .describe('How often a request is sent again after a fault that may pass.'),
  LLM_RETRY_DELAY_MS: wholeNumber(1, 60_000)
    .default(1000)
    .describe('The wait before the first of those. It doubles each time.'),

  ...RetrievalVariables.shape,

  HTTP_PROXY: proxyUrl.optional().describe('The proxy for outbound http:// calls.'),
  HTTPS_PROXY: proxyUrl.optional().describe('The proxy for outbound https:// calls.'),
  NO_PROXY: z
    .string()
    .optional()
    .describe("Hosts that are reached without the proxy. List a local model's host here."),

  ...WebVariables.shape,
  ...McpVariables.shape,
  ...ChannelVariables.shape,
  ...NoticeVariables.shape,
});

export type Variables = z.infer<typeof Variables>;
