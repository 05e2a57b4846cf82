import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import type { CommandBus } from '@nestjs/cqrs';
import type { Lock } from '#database';
import { messageOf } from '#errors';
import type { EventLog, Notice } from '#event-log';
import type { TaskEvent } from '#tasks';
import { AdvanceTask } from '../runs/advance-task.js';
import { LANES, type Lane, type Line, type OpenLine } from './line.js';
import { laneOf, WAKING_TYPES } from './runnable-tasks.js';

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
  readonly runnable: (lane: Lane, limit?: number) => Promise<string[]>;
}

export async function laneOfTask(log: EventLog, taskId: string): Promise<Lane> {
  let events = log.remembered<TaskEvent>(taskId);
  // A stream that cannot be read is left to its run, which says why.
  if (events.length === 0) events = await log.read<TaskEvent>(taskId).catch(() => []);
  return laneOf(events.findLast((event) => event.type === 'task/status')?.data.status);
}

/** Runs the tasks in its lines, and fills those from the log while it holds the leader lock. */
export class TaskQueue {
  private readonly logger = new Logger('TaskQueue');
  private readonly lines: Readonly<Record<Lane, Line>>;
  private readonly runs = new Map<string, Promise<void>>();
  private readonly draining = new AbortController();
  private readonly aborting = new AbortController();
  private readonly stopListening: () => void;
  private readonly leading: Promise<void>;
  private sweepAt = 0;

  constructor(private readonly parts: QueueParts) {
    setMaxListeners(0, this.draining.signal, this.aborting.signal);
    const open = (lane: Lane): Line =>
      parts.openLine(lane, (taskId) => this.advance(taskId), parts.concurrency);
    this.lines = { tasks: open('tasks'), deliveries: open('deliveries') };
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
    const closed = Promise.all(LANES.map((lane) => this.lines[lane].close()));
    await this.leading;
    // Leases keep other runners off the calls in flight, so another process can lead at once.
    if (!this.lines.tasks.isShared) await closed;
    this.parts.leaderLock.release();
    await closed;
    clearTimeout(grace);
  }

  private hear({ streamId, type }: Notice): void {
    if (!WAKING_TYPES.includes(type) || !this.parts.accepts(streamId) || !this.mayFill()) return;
    this.wake(streamId, type).catch(() => (this.sweepAt = 0));
  }

  private async wake(taskId: string, type: string): Promise<void> {
    const lane = type === 'task/started' ? 'tasks' : await laneOfTask(this.parts.log, taskId);
    // Someone has just answered and is watching, so they do not wait behind a backlog.
    await this.lines[lane].wake(taskId, type === 'human/approval_resolved');
  }

  private async advance(taskId: string): Promise<void> {
    // A task can come round by the other lane, or after Redis has lost its data, while it runs here.
    while (this.runs.has(taskId)) await this.runs.get(taskId);
    if (!this.lines.tasks.isShared && !this.mayFill()) return;
    const shutdown = { draining: this.draining.signal, aborting: this.aborting.signal };
    const run = this.parts.commands
      .execute(new AdvanceTask(taskId, shutdown, this.parts.log.remembered(taskId)))
      .catch((error: unknown) =>
        this.logger.error(`Task ${taskId} is held up: ${messageOf(error)}`, { taskId }),
      )
      .finally(() => this.runs.delete(taskId));
    this.runs.set(taskId, run);
    await run;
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
        if (!this.lines.tasks.isOpen) this.parts.leaderLock.release();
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
    for (const lane of LANES) {
      const hasBacklog = (await this.lines[lane].waiting()) > 0;
      const taskIds = await this.parts.runnable(lane, hasBacklog ? OLDEST : undefined);
      await this.lines[lane].offer(taskIds, hasBacklog);
    }
    this.sweepAt = performance.now() + SWEEP_MS;
  }
}
