import { once } from 'node:events';
import { Logger } from '@nestjs/common';

/** Announces the process, waits for SIGINT or SIGTERM, and lets work in flight finish. */
export async function runUntilTold(
  announce: () => Promise<string> | string,
  close: () => Promise<unknown>,
): Promise<void> {
  const signals = new AbortController();
  const told = ['SIGINT', 'SIGTERM'].map((name) => once(process, name, signals).catch(() => []));
  console.log(await announce());
  await Promise.race(told);
  // With no listener left, a second signal ends the process at once.
  signals.abort();
  const closed = close();
  new Logger('Process').log(
    'Stopping, once the calls in flight are logged. Signal again to stop at once.',
  );
  await closed;
}
