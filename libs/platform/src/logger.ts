import { hostname } from 'node:os';
import type { LoggerService } from '@nestjs/common';
import { pino, stdTimeFunctions, type Level } from 'pino';
import type { Redact, Settings } from '#config';
import { DATABASE_ERROR } from '#database';

type Fields = Record<string, unknown>;

interface Output {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** Nest's chatter while it starts. */
const STARTUP = new Set([
  'NestFactory',
  'InstanceLoader',
  'RoutesResolver',
  'RouterExplorer',
  'NestApplication',
]);

const OUTAGE_LINE_MS = 60_000;

/** Writes a line for each message, with every credential taken out. Fields go after the message. */
export function processLogger(
  { logLevel, logFormat }: Pick<Settings, 'logLevel' | 'logFormat'>,
  redact: Redact,
  output: Output = process.stderr,
): LoggerService {
  const isText = logFormat === 'auto' ? output.isTTY === true : logFormat === 'text';
  const logger = pino(
    {
      level: logLevel,
      base: isText ? null : { pid: process.pid, hostname: hostname() },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    { write: (line) => void output.write(isText ? asText(line) : line) },
  );
  const thin = thinner();
  const writer =
    (level: Level) =>
    (message: unknown, ...rest: unknown[]): void => {
      const context = String(rest.at(-1));
      if (!logger.isLevelEnabled(level) || (level === 'info' && STARTUP.has(context))) return;
      // The stack alone: an error's other properties may hold a request, with its prompt and key.
      const text = message instanceof Error ? (message.stack ?? message.message) : String(message);
      const given = (rest.find((one) => typeof one === 'object') ?? {}) as Fields;
      // Every loop in the process meets an outage, and every task that is running.
      const more = text.includes(DATABASE_ERROR) ? thin('taskId' in given ? 'task' : 'other') : {};
      if (!more) return;
      const fields: Fields = { context, ...more };
      for (const [name, value] of Object.entries(given)) {
        if (typeof value !== 'object')
          fields[name] = typeof value === 'string' ? redact(value) : value;
      }
      logger[level](fields, '%s', redact(text));
    };
  return {
    debug: writer('debug'),
    log: writer('info'),
    warn: writer('warn'),
    error: writer('error'),
  };
}

/** Lets one line of each sort through in a minute, with the number that were held back before it. */
function thinner(): (sort: string) => Fields | undefined {
  const sorts = new Map<string, { until: number; held: number }>();
  return (sort) => {
    const [last, now] = [sorts.get(sort), performance.now()];
    if (last && now < last.until) {
      last.held++;
      return undefined;
    }
    sorts.set(sort, { until: now + OUTAGE_LINE_MS, held: 0 });
    return last?.held ? { suppressed: last.held } : {};
  };
}

function asText(line: string): string {
  const { time, level, context, msg, ...rest } = JSON.parse(line) as Record<string, string>;
  const unsaid = Object.entries(rest).filter(
    ([name]) => !['method', 'route', 'status'].includes(name),
  );
  const fields = unsaid.map(([name, value]) => ` ${name}=${value}`).join('');
  return `${time} ${level} [${context}] ${msg}${fields}\n`;
}
