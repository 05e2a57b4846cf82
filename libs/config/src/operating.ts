import { z } from 'zod';
import { headerSafe, wholeNumber } from './formats.js';

export const OperatingVariables = z.object({
  LOG_FORMAT: z
    .enum(['auto', 'json', 'text'], 'must be auto, json or text')
    .default('auto')
    .describe(
      'How log lines are written. By default, as text on a terminal and as JSON elsewhere.',
    ),
  WORKER_PORT: wholeNumber(0, 65_535)
    .optional()
    .describe(
      'Where a worker answers health checks and gives metrics. If unset, it does not listen.',
    ),
  METRICS_TOKEN: headerSafe
    .min(16, 'must be at least 16 characters')
    .optional()
    .describe('A bearer token of 16 characters or more, which opens /metrics and nothing else.'),
  SHUTDOWN_DELAY_MS: wholeNumber(0, 600_000)
    .default(0)
    .describe(
      'How long a stopping server still takes requests, so that a load balancer can notice.',
    ),
  MAX_QUEUED_TASKS: wholeNumber(1, 1_000_000)
    .default(10_000)
    .describe(
      'How many tasks may be running or queued in the installation, before new ones get 503.',
    ),
  MAX_REQUESTS: wholeNumber(1, 100_000)
    .default(1000)
    .describe('How many requests a server answers at once, before others get 503.'),
  MAX_EVENT_STREAMS: wholeNumber(1, 100_000)
    .default(5000)
    .describe('How many event streams a server keeps open, before others get 503.'),
});
type OperatingVariables = z.infer<typeof OperatingVariables>;

export interface OperatingSettings {
  readonly logFormat: OperatingVariables['LOG_FORMAT'];
  /** Where a worker answers health checks and scrapes. Without one, it does not listen. */
  readonly workerPort: number | undefined;
  readonly metricsToken: string | undefined;
  /** How long a server goes on taking requests once it has said that it is not ready. */
  readonly shutdownDelayMs: number;
  /** In the whole installation, those that are running included. */
  readonly maxQueuedTasks: number;
  readonly maxRequests: number;
  readonly maxEventStreams: number;
}

export function toOperating(variables: OperatingVariables): OperatingSettings {
  return {
    logFormat: variables.LOG_FORMAT,
    workerPort: variables.WORKER_PORT,
    metricsToken: variables.METRICS_TOKEN,
    shutdownDelayMs: variables.SHUTDOWN_DELAY_MS,
    maxQueuedTasks: variables.MAX_QUEUED_TASKS,
    maxRequests: variables.MAX_REQUESTS,
    maxEventStreams: variables.MAX_EVENT_STREAMS,
  };
}
