import { join, resolve } from 'node:path';
import { Refusal } from '#errors';
import { toAccess, type AccessSettings } from './access.js';
import { CHANNEL_GROUPS, toChannels, type ChannelSettings } from './channels.js';
import { faultsOfRedis, toRedis, type RedisSettings } from './cluster.js';
import { missingForModels } from './endpoints.js';
import { missingForInternal, toModels, type Models } from './internal-models.js';
import { faultsOfMineru, toDocuments, type DocumentSettings } from './documents.js';
import { toMcp, type McpSettings } from './mcp.js';
import { faultsOfTls, toTls, type MysqlTls } from './mysql-tls.js';
import { NOTICE_GROUPS, toNotices, type NoticeSettings } from './notices.js';
import { toOperating, type OperatingSettings } from './operating.js';
import { RETRIEVAL_GROUPS, toRetrieval, type RetrievalSettings } from './retrieval.js';
import { TierVariables } from './tier-variables.js';
import { faultsOfTracing, toTracing, type TracingSettings } from './tracing.js';
import { Variables } from './variables.js';
import { missingForWeb, toWeb, type WebSettings } from './web.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface MysqlSettings {
  readonly host: string;
  readonly port: number;
  readonly user: string;
  readonly password: string;
  readonly database: string;
  readonly ssl?: MysqlTls;
}

export interface ModelSettings extends Models {
  readonly concurrency: number;
  /** For each model. */
  readonly requestsPerMinute: number | null;
  /** How long a task's call waits for an endpoint that fails for everybody. */
  readonly outageMs: number;
  readonly timeoutMs: number;
  readonly maxRetries: number;
  readonly retryDelayMs: number;
}

export interface Settings extends OperatingSettings {
  readonly host: string;
  readonly port: number;
  readonly publicUrl: string | undefined;
  readonly dataDir: string;
  readonly adminToken: string | undefined;
  readonly secretKey: string | undefined;
  readonly signingKeyFile: string;
  readonly checkpointFile: string;
  /** How long after its publication a task cannot be erased. */
  readonly retentionDays: number;
  readonly logLevel: Variables['LOG_LEVEL'];
  readonly taskConcurrency: number;
  /** Of all batches together. It leaves room for one other task, if there is room for two. */
  readonly batchConcurrency: number;
  /** The cap of a task that names none of its own. */
  readonly tokenBudget: number;
  readonly web: WebSettings;
  readonly mcp: McpSettings;
  readonly channels: ChannelSettings;
  readonly notices: NoticeSettings;
  readonly access: AccessSettings;
  readonly documents: DocumentSettings;
  /** Null selects SQLite. */
  readonly mysql: MysqlSettings | null;
  readonly redis: RedisSettings | null;
  readonly shutdownGraceMs: number;
  readonly tracing: TracingSettings;
  readonly model: ModelSettings;
  readonly retrieval: RetrievalSettings;
  readonly proxy: { httpProxy: string; httpsProxy: string; noProxy: string };
}

/** Validates every setting, and throws one error that names all the wrong ones. */
export function parseSettings(environment: Environment): Settings {
  const given = withoutBlanks(environment);
  const parsed = Variables.safeParse(given);
  // Apart from the rest, so that a wrong PORT does not hide a missing model.
  const models = TierVariables.safeParse(given);
  const faults = [
    ...(parsed.error?.issues ?? []).map(({ path, message }) => `${path.join('.')} ${message}`),
    ...missing(given, ['MYSQL_ADDRESS', 'MYSQL_USERNAME'], ['MYSQL_PASSWORD', 'MYSQL_DATABASE']),
    ...(parsed.data ? faultsOfTls(parsed.data, parsed.data.MYSQL_ADDRESS?.host) : []),
    ...(parsed.data ? faultsOfTracing(parsed.data) : []),
    ...faultsOfRedis(given),
    ...missingForWeb(given),
    ...faultsOfMineru(given),
    ...missing(given, ['OIDC_ISSUER', 'OIDC_CLIENT_ID'], ['OIDC_CLIENT_SECRET', 'OIDC_LABEL']),
    ...RETRIEVAL_GROUPS.flatMap(([needed, optional]) => missing(given, needed, optional)),
    ...(models.data ? missingForModels(models.data) : []),
    ...missingForInternal(given),
    ...CHANNEL_GROUPS.flatMap((needed) => missing(given, needed, [])),
    ...NOTICE_GROUPS.flatMap(([needed, optional]) => missing(given, needed, optional)),
  ];
  if (!parsed.success || faults.length > 0) {
    const list = faults.map((fault) => `\n  - ${fault}`).join('');
    throw new Refusal('invalid', `Some settings are wrong:${list}`);
  }
  return toSettings(parsed.data, environment);
}

// Compose files and templates pass an unset variable on as an empty one.
function withoutBlanks(environment: Environment): Environment {
  const pairs = Object.keys(Variables.shape).map((name) => {
    const lowerCase = name.endsWith('_PROXY') ? environment[name.toLowerCase()] : undefined;
    const value = environment[name] || lowerCase;
    return [name, (name === 'MYSQL_PASSWORD' ? value : value?.trim()) || undefined] as const;
  });
  return Object.fromEntries(pairs);
}

// Half a configuration must not quietly select SQLite, or leave out the provider.
function missing(given: Environment, needed: string[], optional: string[]): string[] {
  const cause = [...needed, ...optional].find((name) => given[name]);
  if (cause === undefined) return [];
  return needed
    .filter((name) => given[name] === undefined)
    .map((name) => `${name} is needed, because ${cause} is set`);
}

/** Checkpoints belong to one log, and a folder may be used first with SQLite and then with MySQL. */
export function proofFilesIn(
  dataDir: string,
  mysql: MysqlSettings | null,
): Pick<Settings, 'signingKeyFile' | 'checkpointFile'> {
  const store = mysql ? `.${mysql.database}` : '';
  return {
    signingKeyFile: join(dataDir, 'signing-key.pem'),
    checkpointFile: join(dataDir, `checkpoints${store}.jsonl`),
  };
}

function toSettings(variables: Variables, environment: Environment): Settings {
  const mysql = toMysql(variables);
  const files = proofFilesIn(variables.DATA_DIR, mysql);
  return {
    host: variables.HOST,
    port: variables.PORT,
    publicUrl: variables.PUBLIC_URL,
    dataDir: resolve(variables.DATA_DIR),
    adminToken: variables.ADMIN_TOKEN,
    secretKey: variables.SECRET_KEY,
    signingKeyFile: resolve(variables.SIGNING_KEY_FILE ?? files.signingKeyFile),
    checkpointFile: resolve(variables.CHECKPOINT_FILE ?? files.checkpointFile),
    retentionDays: variables.RETENTION_DAYS,
    logLevel: variables.LOG_LEVEL,
    taskConcurrency: variables.TASK_CONCURRENCY,
    batchConcurrency: Math.min(variables.BATCH_CONCURRENCY, variables.TASK_CONCURRENCY - 1) || 1,
    tokenBudget: variables.TASK_TOKEN_BUDGET,
    web: toWeb(variables),
    mcp: toMcp(variables, environment),
    channels: toChannels(variables),
    notices: toNotices(variables),
    access: toAccess(variables),
    documents: toDocuments(variables),
    mysql,
    redis: toRedis(variables),
    shutdownGraceMs: variables.SHUTDOWN_GRACE_MS,
    ...toOperating(variables),
    tracing: toTracing(variables),
    model: {
      ...toModels(variables),
      concurrency: variables.LLM_CONCURRENCY,
      requestsPerMinute: variables.LLM_REQUESTS_PER_MINUTE ?? null,
      outageMs: variables.LLM_OUTAGE_MINUTES * 60_000,
      timeoutMs: variables.LLM_TIMEOUT_MS,
      maxRetries: variables.LLM_MAX_RETRIES,
      retryDelayMs: variables.LLM_RETRY_DELAY_MS,
    },
    retrieval: toRetrieval(variables),
    proxy: {
      httpProxy: variables.HTTP_PROXY ?? '',
      httpsProxy: variables.HTTPS_PROXY ?? '',
      noProxy: variables.NO_PROXY ?? '',
    },
  };
}

function toMysql(variables: Variables): MysqlSettings | null {
  if (!variables.MYSQL_ADDRESS || !variables.MYSQL_USERNAME) return null;
  const ssl = toTls(variables, variables.MYSQL_ADDRESS.host);
  return {
    ...variables.MYSQL_ADDRESS,
    ...(ssl && { ssl }),
    user: variables.MYSQL_USERNAME,
    password: variables.MYSQL_PASSWORD ?? '',
    database: variables.MYSQL_DATABASE ?? 'imprimatur',
  };
}
