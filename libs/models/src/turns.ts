import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';

export interface Limits {
  readonly concurrency: number;
  /** The least time between two requests to one model. Zero for none. */
  readonly gapMs: number;
}

/** A turn, with the function that gives it back, or how long to wait before asking again. */
export type Turn = { readonly release: () => void } | { readonly waitMs: number };

/** Gives out turns to call models, to this process alone or to several. It never rejects. */
export type TakeTurn = (model: string, limits: Limits) => Promise<Turn>;

/** The slots bound this process's concurrency, so only the pace is left. */
function localTurns(): TakeTurn {
  const nextAt = new Map<string, number>();
  return async (model, { gapMs }) => {
    const waitMs = (nextAt.get(model) ?? 0) - performance.now();
    if (waitMs > 0) return { waitMs };
    nextAt.set(model, performance.now() + gapMs);
    return { release: () => undefined };
  };
}

/** Calls get their turns in the order in which they came, and only the first in line asks. */
export class Turns {
  private readonly slots: PQueue;
  private readonly lines = new Map<string, PQueue>();
  /** Null where the slots are the only limit, which spares every call a second queue. */
  private readonly take: TakeTurn | null;

  constructor(
    private readonly limits: Limits,
    shared: TakeTurn | undefined,
  ) {
    this.slots = new PQueue({ concurrency: limits.concurrency });
    this.take = shared ?? (limits.gapMs > 0 ? localTurns() : null);
  }

  /** Resolves to the function that gives the turn back. `signal` ends the wait, not the turn. */
  async wait(model: string, signal: AbortSignal): Promise<() => void> {
    const leaveSlot = await enter(this.slots, signal);
    if (!this.take) return leaveSlot;
    const line = this.lines.get(model) ?? new PQueue({ concurrency: 1 });
    this.lines.set(model, line);
    let leaveLine: (() => void) | undefined;
    try {
      leaveLine = await enter(line, signal);
      for (;;) {
        const turn = await this.take(model, this.limits);
        if ('release' in turn) return () => (turn.release(), leaveSlot());
        await sleep(turn.waitMs, undefined, { signal });
      }
    } catch (error) {
      leaveSlot();
      throw error;
    } finally {
      leaveLine?.();
    }
  }
}

/** Waits for a place in the queue, and resolves to the function that leaves it. */
async function enter(queue: PQueue, signal: AbortSignal): Promise<() => void> {
  signal.throwIfAborted();
  // The queue would free a place whose signal aborts, so it gets one that does so only in the wait.
  const waiting = queue.pending >= queue.concurrency ? new AbortController() : null;
  const giveUp = (): void => waiting?.abort(signal.reason);
  if (waiting) signal.addEventListener('abort', giveUp);
  return new Promise((resolve, reject) => {
    const stay = (): Promise<void> => {
      signal.removeEventListener('abort', giveUp);
      return new Promise((leave) => resolve(leave));
    };
    queue.add(stay, waiting ? { signal: waiting.signal } : {}).catch(reject);
  });
}
