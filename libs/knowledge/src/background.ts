import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { messageOf } from '#errors';
import type { EventLog, Notice } from '#event-log';

const AGAIN_MS = 100;
const AFTER_FAULT_MS = 2000;

export interface Background {
  stop(): Promise<void>;
}

/**
 * Runs `work` now and after each event of the given types, never twice at once. It runs again
 * shortly if it fails, or resolves to true, which says that something is left to do.
 */
export function inBackground(
  name: string,
  log: EventLog,
  types: readonly string[] | ((notice: Notice) => boolean),
  work: (stopping: AbortSignal) => Promise<boolean | void>,
): Background {
  const stopping = new AbortController();
  const { signal } = stopping;
  let due = true;
  let wake = (): void => undefined;
  const stopListening = log.tail.subscribe((notice) => {
    if (!(typeof types === 'function' ? types(notice) : types.includes(notice.type))) return;
    due = true;
    wake();
  });

  const loop = async (): Promise<void> => {
    for (let reported = ''; !signal.aborted;) {
      if (!due) {
        await new Promise<void>((resolve) => (wake = resolve));
        continue;
      }
      due = false;
      let pause = 0;
      try {
        if (await work(signal)) pause = AGAIN_MS;
        reported = '';
      } catch (error) {
        pause = AFTER_FAULT_MS;
        const isNews = !signal.aborted && messageOf(error) !== reported;
        if (isNews) new Logger(name).warn((reported = messageOf(error)));
      }
      if (pause === 0) continue;
      await sleep(pause, undefined, { signal }).catch(() => undefined);
      due = true;
    }
  };
  const looping = loop();
  return {
    stop() {
      stopListening();
      stopping.abort();
      wake();
      return looping;
    },
  };
}
