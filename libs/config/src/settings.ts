import { resolve } from 'node:path';
import { Refusal } from '#errors';
import { providerAt, providers, type ProviderName } from './providers.js';
import { Variables } from './variables.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface MysqlSettings {
  readonly host: string;
  readonly port: number;
  readonly user: string;
  readonly password: string;
  readonly database: string;
}

/** Where models are, and which. It holds no secret, because tasks pin it in the log. */
export interface Endpoint {
  readonly provider?: ProviderName | undefined;
  readonly baseUrl: string;
  readonly fast: string;
  readonly strong: string;
}

export interface ModelSettings {
  /** Null selects the extractive writer. */
  readonly endpoint: Endpoint | null;
  readonly apiKey: string | undefined;
  readonly concurrency: number;
  readonly timeoutMs: number;
  readonly maxRetries: number;
  readonly retryDelayMs: number;
}

export interface Settings {
  readonly host: string;
  readonly port: number;
  readonly publicUrl: string | undefined;
  readonly dataDir: string;
  readonly adminToken: string | undefined;
  readonly secretKey: string | undefined;
  readonly logLevel: Variables['LOG_LEVEL'];
  readonly taskConcurrency: number;
  /** Null selects SQLite. */
  readonly mysql: MysqlSettings | null;
  readonly model: ModelSettings;
  readonly proxy: { httpProxy: string; httpsProxy: string; noProxy: string };
}

/** Validates every setting, and throws one error that names all the wrong ones. */
export function parseSettings(environment: Environment): Settings {
  const given = withoutBlanks(environment);
  const parsed = Variables.safeParse(given);
  const faults = [
    ...(parsed.error?.issues ?? []).map(({ path, message }) => `${path.join('.')} ${message}`),
    ...missingCompanions(given),
  ];
  if (!parsed.success || faults.length > 0) {
    const list = faults.map((fault) => `\n  - ${fault}`).join('');
    throw new Refusal('invalid', `Some settings are wrong:${list}`);
  }
  return toSettings(parsed.data);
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

// Half a configuration must not quietly select SQLite or the extractive writer.
function missingCompanions(given: Environment): string[] {
  const faults: string[] = [];
  const needs = (wanted: string[], when: string[]): void => {
    const cause = when.find((name) => given[name] !== undefined);
    if (cause !== undefined && wanted.every((name) => given[name] === undefined)) {
      faults.push(`${wanted.join(' or ')} is needed, because ${cause} is set`);
    }
  };
  const mysql = ['MYSQL_ADDRESS', 'MYSQL_USERNAME', 'MYSQL_PASSWORD', 'MYSQL_DATABASE'];
  const place = ['LLM_API_BASE', 'LLM_PROVIDER'];
  const models = ['LLM_MODEL_STRONG', 'LLM_MODEL_FAST'];
  needs(['MYSQL_ADDRESS'], mysql);
  needs(['MYSQL_USERNAME'], mysql);
  needs(place, [...models, 'LLM_API_KEY']);
  needs(models, [...place, 'LLM_API_KEY']);
  return faults;
}

function toSettings(variables: Variables): Settings {
  return {
    host: variables.HOST,
    port: variables.PORT,
    publicUrl: variables.PUBLIC_URL,
    dataDir: resolve(variables.DATA_DIR),
    adminToken: variables.ADMIN_TOKEN,
    secretKey: variables.SECRET_KEY,
    logLevel: variables.LOG_LEVEL,
    taskConcurrency: variables.TASK_CONCURRENCY,
    mysql: toMysql(variables),
    model: {
      endpoint: toEndpoint(variables),
      apiKey: variables.LLM_API_KEY,
      concurrency: variables.LLM_CONCURRENCY,
      timeoutMs: variables.LLM_TIMEOUT_MS,
      maxRetries: variables.LLM_MAX_RETRIES,
      retryDelayMs: variables.LLM_RETRY_DELAY_MS,
    },
    proxy: {
      httpProxy: variables.HTTP_PROXY ?? '',
      httpsProxy: variables.HTTPS_PROXY ?? '',
      noProxy: variables.NO_PROXY ?? '',
    },
  };
}

function toMysql(variables: Variables): MysqlSettings | null {
  if (!variables.MYSQL_ADDRESS || !variables.MYSQL_USERNAME) return null;
  return {
    ...variables.MYSQL_ADDRESS,
    user: variables.MYSQL_USERNAME,
    password: variables.MYSQL_PASSWORD ?? '',
    database: variables.MYSQL_DATABASE ?? 'imprimatur',
  };
}

function toEndpoint(variables: Variables): Endpoint | null {
  const named = variables.LLM_PROVIDER;
  const baseUrl = variables.LLM_API_BASE ?? (named && providers[named].baseUrl);
  const strong = variables.LLM_MODEL_STRONG ?? variables.LLM_MODEL_FAST;
  if (baseUrl === undefined || strong === undefined) return null;
  const fast = variables.LLM_MODEL_FAST ?? strong;
  return { provider: named ?? providerAt(baseUrl), baseUrl, fast, strong };
}
