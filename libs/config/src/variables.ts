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
    .default('127.0.0.1'),
  PORT: wholeNumber(0, 65_535).default(3000),
  PUBLIC_URL: baseUrl.optional(),
  DATA_DIR: z.string().default('data'),
  ADMIN_TOKEN: headerSafe.min(8, 'must be at least 8 characters').optional(),
  SECRET_KEY: z.string().min(16, 'must be at least 16 characters').optional(),
  SIGNING_KEY_FILE: z.string().optional(),
  CHECKPOINT_FILE: z.string().optional(),
  RETENTION_DAYS: wholeNumber(0, 36_500).default(1095),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error'], 'must be debug, info, warn or error')
    .default('info'),
  TASK_CONCURRENCY: wholeNumber(1, 1000).default(32),
  BATCH_CONCURRENCY: wholeNumber(1, 1000).default(8),
  TASK_TOKEN_BUDGET: wholeNumber(1, 1_000_000_000).default(2_000_000),

  ...AccessVariables.shape,
  ...DocumentVariables.shape,

  MYSQL_ADDRESS: address.optional(),
  MYSQL_USERNAME: z.string().optional(),
  MYSQL_PASSWORD: z.string().optional(),
  MYSQL_DATABASE: z
    .string()
    .regex(/^[\w-]{1,64}$/, 'must be up to 64 letters, digits, "_" or "-"')
    .optional(),
  ...TlsVariables.shape,

  ...ClusterVariables.shape,
  ...OperatingVariables.shape,
  ...TracingVariables.shape,

  ...TierVariables.shape,
  ...InternalVariables.shape,
  LLM_CONCURRENCY: wholeNumber(1, 10_000).default(16),
  LLM_REQUESTS_PER_MINUTE: wholeNumber(1, 60_000).optional(),
  LLM_OUTAGE_MINUTES: wholeNumber(0, 10_080).default(60),
  LLM_TIMEOUT_MS: wholeNumber(1, 3_600_000).default(300_000),
  LLM_MAX_RETRIES: wholeNumber(0, 20).default(5),
  LLM_RETRY_DELAY_MS: wholeNumber(1, 60_000).default(1000),

  ...RetrievalVariables.shape,

  HTTP_PROXY: proxyUrl.optional(),
  HTTPS_PROXY: proxyUrl.optional(),
  NO_PROXY: z.string().optional(),

  ...WebVariables.shape,
  ...McpVariables.shape,
  ...ChannelVariables.shape,
  ...NoticeVariables.shape,
});

export type Variables = z.infer<typeof Variables>;
