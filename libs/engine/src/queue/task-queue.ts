import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import type { CommandBus } from '@nestjs/cqrs';
import type { Lock } from '#database';
import { messageOf } from '#errors';
import type { EventLog, Notice } from '#event-log';
import { AdvanceTask } from '../runs/advance-task.js';
import type { Line, OpenLine } from './line.js';
import { WAKING_TYPES } from './runnable-tasks.js';

const TICK_MS = 250;
/** How soon a task is picked up again after an outage, or after a dead runner took it from us. */
const SWEEP_MS = 3000;
/** Under a backlog, tasks that were interrupted or whose time has come are among the oldest. */
const OLDEST = 200;

export interface QueueParts {
  readonly log: EventLog;
  readonly commands: CommandBus;
  readonly leaderLock: Lock;
  readonly concurrency: number;
  readonly openLine: OpenLine;
  /** Which tasks this queue runs. */
  readonly accepts: (taskId: string) => boolean;
  /** Those of them that may have work to do, oldest first. */
  readonly runnable: (limit?: number) => Promise<string[]>;
}

/** Runs the tasks in a line, and fills that from the log while it holds the leader lock. */
export class TaskQueue {
  private readonly logger = new Logger('TaskQueue');
  private readonly line: Line;
  private readonly draining = new AbortController();
  private readonly aborting = new AbortController();
  private readonly stopListening: () => void;
  private readonly leading: Promise<void>;
  private sweepAt = 0;

  constructor(private readonly parts: QueueParts) {
    setMaxListeners(0, this.draining.signal, this.aborting.signal);
    this.line = parts.openLine((taskId) => this.advance(taskId), parts.concurrency);
    this.stopListening = parts.log.tail.subscribe((notice) => this.hear(notice));
    this.leading = this.lead();
  }

  get leads(): boolean {
    return this.parts.leaderLock.held;
  }

  /** Starts nothing more, gives calls in flight the grace period, and hands the work on. */
  async stop(graceMs: number): Promise<void> {
    this.stopListening();
    this.draining.abort();
    const grace = setTimeout(() => this.aborting.abort(), graceMs);
    const closed = this.line.close();
    await this.leading;
    // Leases keep other runners off the calls in flight, so another process can lead at once.
    if (!this.line.isShared) await closed;
    this.parts.leaderLock.release();
    await closed;
    clearTimeout(grace);
  }

  private hear({ streamId, type }: Notice): void {
    if (!WAKING_TYPES.includes(type) || !this.parts.accepts(streamId) || !this.mayFill()) return;
    // Someone has just answered and is watching, so they do not wait behind a backlog.
    this.line.wake(streamId, type === 'human/approval_resolved').catch(() => (this.sweepAt = 0));
  }

  private async advance(taskId: string): Promise<void> {
    if (!this.line.isShared && !this.mayFill()) return;
    const shutdown = { draining: this.draining.signal, aborting: this.aborting.signal };
    try {
      await this.parts.commands.execute(new AdvanceTask(taskId, shutdown));
    } catch (error) {
      this.logger.error(`Task ${taskId} is held up: ${messageOf(error)}`);
    }
  }

  private mayFill(): boolean {
    if (!this.leads) this.sweepAt = 0;
    return this.leads && !this.draining.signal.aborted;
  }

  private async lead(): Promise<void> {
    const { signal } = this.draining;
    let [previous, reported] = ['', ''];
    while (!signal.aborted) {
      try {
        // A process that is cut off from the line must leave the lead to one that is not.
        if (!this.line.isOpen) this.parts.leaderLock.release();
        else if (!this.mayFill()) await this.parts.leaderLock.tryAcquire();
        if (this.mayFill() && performance.now() >= this.sweepAt) await this.sweep();
        [previous, reported] = ['', ''];
      } catch (error) {
        // What the next try mends, such as a new store's tables still being made, is no news.
        if (previous !== '' && messageOf(error) !== reported) {
          this.logger.warn((reported = messageOf(error)));
        }
        previous = messageOf(error);
      }
      await sleep(TICK_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  private async sweep(): Promise<void> {
    const hasBacklog = (await this.line.waiting()) > 0;
    await this.line.offer(await this.parts.runnable(hasBacklog ? OLDEST : undefined), hasBacklog);
    this.sweepAt = performance.now() + SWEEP_MS;
  }
}
