import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '#errors';
import type { EmbeddedStore } from './embedded/embedded-store.js';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;
const LOCK_PAUSE_MS = 500;

export interface Workplace {
  readonly local: EmbeddedStore;
  readonly stopping: AbortSignal;
  readonly warn: (message: string) => void;
}

/** Works off a backlog in the background, in one process at a time, and tries again after a fault. */
export class Chore {
  /** Why the last try failed, until a step succeeds. */
  fault: string | null = null;
  private running: Promise<void> | undefined;
  private wanted = false;
  private retry: NodeJS.Timeout | undefined;
  private pauseMs = FIRST_PAUSE_MS;

  /** `step` resolves to whether there may be more to do. */
  constructor(
    private readonly name: string,
    private readonly step: () => Promise<boolean>,
    private readonly place: Workplace,
  ) {}

  /** There may be new work. It does not cut short the pause after a fault. */
  wake(): void {
    if (!this.retry) this.hurry();
  }

  /** Resolves when the backlog is empty, and rejects at the first fault. */
  finish(): Promise<void> {
    clearTimeout(this.retry);
    this.retry = undefined;
    this.wanted = true;
    return (this.running ??= this.run());
  }

  /** Call after `stopping` has been aborted. */
  async stopped(): Promise<void> {
    await Promise.allSettled([this.running]);
    clearTimeout(this.retry);
  }

  private hurry(): void {
    this.finish().catch(() => undefined);
  }

  private async run(): Promise<void> {
    try {
      do await this.drain();
      while (this.wanted);
    } catch (error) {
      if (!this.place.stopping.aborted) this.putOff(messageOf(error));
      throw error;
    } finally {
      this.running = undefined;
    }
  }

  private async drain(): Promise<void> {
    const { local, stopping } = this.place;
    stopping.throwIfAborted();
    while (!(await local.writer.call('lock', this.name))) {
      await sleep(LOCK_PAUSE_MS, undefined, { signal: stopping });
    }
    try {
      for (let more = true; more;) {
        stopping.throwIfAborted();
        this.wanted = false;
        more = await this.step();
        this.fault = null;
        this.pauseMs = FIRST_PAUSE_MS;
      }
    } finally {
      await local.writer.call('unlock', this.name);
    }
  }

  private putOff(fault: string): void {
    if (this.fault === null) this.place.warn(`The ${this.name} backlog has to wait: ${fault}`);
    this.fault = fault;
    this.retry = setTimeout(() => this.hurry(), this.pauseMs).unref();
    this.pauseMs = Math.min(this.pauseMs * 2, LONGEST_PAUSE_MS);
  }
}
