import { z } from 'zod';
import { wholeNumber } from './formats.js';

export const ClusterVariables = z.object({
  REDIS_URL: z
    .string()
    .refine(
      (text) => /^rediss?:\/\/[^/?]+(\/\d*)?$/.test(text) && URL.canParse(text),
      'must be a redis:// or rediss:// URL, such as redis://:password@10.0.0.5:6379/0',
    )
    .optional()
    .describe('A redis:// or rediss:// URL, to share tasks among workers. It needs MySQL.'),
  LEASE_MS: wholeNumber(1000, 600_000)
    .default(30_000)
    .describe('How long a worker that has gone silent keeps its tasks.'),
  // Under the ten seconds that Docker waits before it kills.
  SHUTDOWN_GRACE_MS: wholeNumber(0, 3_600_000)
    .default(8000)
    .describe(
      'How long calls and requests may go on after SIGTERM. Make it longer than a usual reply.',
    ),
});

export interface RedisSettings {
  readonly url: string;
  /** How long a silent worker keeps its tasks and its turns at a model. */
  readonly leaseMs: number;
}

export function faultsOfRedis(given: Readonly<Record<string, string | undefined>>): string[] {
  if (!given['REDIS_URL'] || given['MYSQL_ADDRESS']) return [];
  return [
    'REDIS_URL needs MySQL. Redis spreads tasks over machines, and SQLite is a file that only ' +
      'one machine can lock. Set MYSQL_ADDRESS, or leave REDIS_URL out',
  ];
}

export function toRedis(variables: z.infer<typeof ClusterVariables>): RedisSettings | null {
  const { REDIS_URL: url, LEASE_MS: leaseMs } = variables;
  return url === undefined ? null : { url, leaseMs };
}
