import type { LoggerService } from '@nestjs/common';
import type { Redact, Settings } from '#config';

const LEVELS = ['info', 'warn', 'error'] as const;

/** Nest's chatter while it starts. */
const STARTUP = new Set([
  'NestFactory',
  'InstanceLoader',
  'RoutesResolver',
  'RouterExplorer',
  'NestApplication',
]);

/** Writes a line to standard error for each message, with every credential taken out. */
export function processLogger(least: Settings['logLevel'], redact: Redact): LoggerService {
  const writer =
    (level: (typeof LEVELS)[number]) =>
    (message: unknown, ...rest: unknown[]): void => {
      const context = String(rest.at(-1));
      if (LEVELS.indexOf(level) < LEVELS.indexOf(least)) return;
      if (level === 'info' && STARTUP.has(context)) return;
      // The stack alone: an error's other properties may hold a request, with its prompt and key.
      const text = message instanceof Error ? (message.stack ?? message.message) : String(message);
      process.stderr.write(redact(`${new Date().toISOString()} ${level} [${context}] ${text}\n`));
    };
  return { log: writer('info'), warn: writer('warn'), error: writer('error') };
}
