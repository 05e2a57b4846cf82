import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { messageOf } from '#errors';
import type { EventLog } from '#event-log';

/** Running tasks append all the time, and events that belong together come close together. */
const SETTLE_MS = 200;
const AFTER_FAULT_MS = 1000;
/** Timers do not follow a clock that is set, or a machine that sleeps. */
const LONGEST_NAP_MS = 60_000;

const nap = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => undefined);

/**
 * Until `signal` aborts, runs `round` again at the time that it resolves to, or soon after an event
 * of the given types, or after a fault.
 */
export async function repeat(
  log: EventLog,
  types: readonly string[],
  signal: AbortSignal,
  round: () => Promise<number>,
): Promise<void> {
  let waking = new AbortController();
  const wake = (): void => waking.abort();
  const stopListening = log.tail.subscribe(({ type }) => types.includes(type) && wake());
  signal.addEventListener('abort', wake);
  for (let faults = 0; !signal.aborted;) {
    waking = new AbortController();
    try {
      const until = await round();
      faults = 0;
      const left = (most: number): number => Math.max(0, Math.min(until - Date.now(), most));
      // Also when no time is left, since SQLite answers at once and nothing else would get to run.
      await nap(left(LONGEST_NAP_MS), waking.signal);
      if (waking.signal.aborted) await nap(left(SETTLE_MS), signal);
    } catch (error) {
      // What the next try mends, such as a table that is still being built, is no news.
      if (++faults === 3) new Logger('Notices').warn(`Held up: ${messageOf(error)}`);
      await nap(AFTER_FAULT_MS, signal);
    }
  }
  signal.removeEventListener('abort', wake);
  stopListening();
}
