import { z } from 'zod';
import { baseUrl, headerSafe, wholeNumber } from './formats.js';

export const DocumentVariables = z.object({
  PARSER_WORKERS: wholeNumber(1, 64)
    .default(2)
    .describe('How many files are read at once. Others wait.'),
  PARSER_MEMORY_MB: wholeNumber(128, 65_536)
    .default(1024)
    .describe('The memory limit for reading one file.'),
  PARSER_TIMEOUT_MS: wholeNumber(1, 3_600_000)
    .default(180_000)
    .describe('The time limit for reading one file.'),
  MINERU_URL: baseUrl
    .optional()
    .describe('A MinerU for scans: your own server, or https://mineru.net/api/v4.'),
  MINERU_API: z
    .enum(['self-hosted', 'hosted'], 'must be self-hosted or hosted')
    .optional()
    .describe('Which API it speaks. By default, the hosted one if the URL ends in /api/v4.'),
  MINERU_API_KEY: headerSafe.optional().describe('Its bearer token. The hosted service needs one.'),
  MINERU_INTERNAL: z
    .stringbool('must be true or false')
    .default(false)
    .describe('Whether it may be sent confidential files. The hosted service never may.'),
  MINERU_USE: z
    .enum(['scans', 'all'], 'must be scans or all')
    .default('scans')
    .describe('Whether it gets only files with a page that could not be read, or every PDF too.'),
  MINERU_BACKEND: z
    .string()
    .default('pipeline')
    .describe('The backend that your own MinerU server is to use.'),
  MINERU_TIMEOUT_MS: wholeNumber(1, 3_600_000)
    .default(600_000)
    .describe('How long MinerU has for one file.'),
});
type DocumentVariables = z.infer<typeof DocumentVariables>;

export interface MineruSettings {
  readonly url: string;
  readonly api: 'self-hosted' | 'hosted';
  readonly apiKey: string | undefined;
  /** Whether it may be sent confidential files. */
  readonly internal: boolean;
  /** Only what the built-in parser cannot read in full, or every PDF too. */
  readonly use: 'scans' | 'all';
  readonly backend: string;
  readonly timeoutMs: number;
}

export interface DocumentSettings {
  readonly workers: number;
  readonly memoryMb: number;
  readonly timeoutMs: number;
  readonly mineru: MineruSettings | null;
}

const apiOf = ({ MINERU_API, MINERU_URL }: DocumentVariables): MineruSettings['api'] =>
  MINERU_API ?? (MINERU_URL?.endsWith('/api/v4') ? 'hosted' : 'self-hosted');

/** What is wrong with MinerU's settings taken together. */
export function faultsOfMineru(given: Readonly<Record<string, string | undefined>>): string[] {
  if (given['MINERU_URL'] === undefined) {
    const cause = Object.keys(given).find((name) => name.startsWith('MINERU_') && given[name]);
    return cause ? [`MINERU_URL is needed, because ${cause} is set`] : [];
  }
  const variables = DocumentVariables.safeParse(given).data;
  if (!variables || apiOf(variables) !== 'hosted') return [];
  return [
    ...(variables.MINERU_API_KEY ? [] : ['MINERU_API_KEY is needed for the hosted MinerU']),
    ...(variables.MINERU_INTERNAL ? ['MINERU_INTERNAL cannot be true for the hosted MinerU'] : []),
  ];
}

export function toDocuments(variables: DocumentVariables): DocumentSettings {
  return {
    workers: variables.PARSER_WORKERS,
    memoryMb: variables.PARSER_MEMORY_MB,
    timeoutMs: variables.PARSER_TIMEOUT_MS,
    mineru: variables.MINERU_URL
      ? {
          url: variables.MINERU_URL,
          api: apiOf(variables),
          apiKey: variables.MINERU_API_KEY,
          internal: variables.MINERU_INTERNAL,
          use: variables.MINERU_USE,
          backend: variables.MINERU_BACKEND,
          timeoutMs: variables.MINERU_TIMEOUT_MS,
        }
      : null,
  };
}
