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

const UNATTENDED_SHARE = 0.75;

/** Calls get their turns in the order in which they came, and only the first in line asks. */
export class Turns {
  private readonly slots: PQueue;
  private readonly unattended: PQueue;
  private readonly lines = new Map<string, PQueue>();
  /** Null where the slots are the only limit, which spares every call a second queue. */
  private readonly take: TakeTurn | null;

  constructor(
    private readonly limits: Limits,
    shared: TakeTurn | undefined,
  ) {
    const { concurrency, gapMs } = limits;
    this.slots = new PQueue({ concurrency });
    this.unattended = new PQueue({
      concurrency: Math.max(1, Math.floor(concurrency * UNATTENDED_SHARE)),
    });
    this.take = shared ?? (gapMs > 0 ? localTurns() : null);
  }

  /** Resolves to the function that gives the turn back. `signal` ends the wait, not the turn. */
  async wait(
    model: string,
    signal: AbortSignal,
    isUnattended = false,
    isUrgent = false,
  ): Promise<() => void> {
    const held: (() => void)[] = [];
    const release = (): void => held.toReversed().forEach((giveBack) => giveBack());
    try {
      if (isUnattended) held.push(await enter(this.unattended, signal));
      held.push(await enter(this.slots, signal, isUnattended ? -1 : Number(isUrgent)));
      if (this.take) held.push(await this.ask(this.take, model, signal, isUnattended));
      return release;
    } catch (error) {
      release();
      throw error;
    }
  }

  private async ask(
    take: TakeTurn,
    model: string,
    signal: AbortSignal,
    isUnattended: boolean,
  ): Promise<() => void> {
    const { concurrency } = isUnattended ? this.unattended : this.slots;
    const key = `${model} ${isUnattended}`;
    const line = this.lines.get(key) ?? new PQueue({ concurrency: 1 });
    this.lines.set(key, line);
    const leaveLine = await enter(line, signal);
    try {
      for (;;) {
        const turn = await take(model, { ...this.limits, concurrency });
        if ('release' in turn) return turn.release;
        await sleep(turn.waitMs, undefined, { signal });
      }
    } finally {
      leaveLine();
    }
  }
}

/** Waits for a place in the queue, and resolves to the function that leaves it. */
async function enter(queue: PQueue, signal: AbortSignal, priority = 0): Promise<() => void> {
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
    queue.add(stay, waiting ? { signal: waiting.signal, priority } : {}).catch(reject);
  });
}
