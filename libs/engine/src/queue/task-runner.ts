import { Inject, Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { and, eq, lte } from 'drizzle-orm';
import { Database } from '#database';
import { EventLog } from '#event-log';
import { Projections } from '#projections';
import { SHARED_LINES, type Lane, type OpenLine } from './line.js';
import { LocalLine } from './local-line.js';
import { runnableTasks } from './runnable-tasks.js';
import { laneOfTask, TaskQueue, type QueueParts } from './task-queue.js';

const inMemory: OpenLine = (_lane, advance, concurrency) => new LocalLine(advance, concurrency);

/** Starts queues. Unless they share a line, the one with the leader lock does all the work. */
@Injectable()
export class TaskRunner {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly projections: Projections,
    private readonly commands: CommandBus,
    @Inject(SHARED_LINES) private readonly shared: OpenLine | null,
  ) {}

  runAll(concurrency: number): TaskQueue {
    const runnable = async (lane: Lane, limit = Number.MAX_SAFE_INTEGER): Promise<string[]> => {
      const rows = await this.projections.read(runnableTasks, (queries, table) =>
        queries
          .select({ taskId: table.taskId })
          .from(table)
          .where(and(lte(table.dueAt, Date.now()), eq(table.lane, lane)))
          .orderBy(table.since)
          .limit(limit),
      );
      return rows.map(({ taskId }) => taskId);
    };
    return this.start({
      concurrency,
      openLine: this.shared ?? inMemory,
      accepts: () => true,
      runnable,
    });
  }

  /**
   * For a short-lived process, which must not begin other people's tasks and then exit. Null where
   * lines are shared: with the leader lock, it would leave every worker without work.
   */
  runOnly(taskId: string): TaskQueue | null {
    if (this.shared) return null;
    const runnable = async (lane: Lane): Promise<string[]> =>
      lane === (await laneOfTask(this.log, taskId)) ? [taskId] : [];
    const accepts = (id: string): boolean => id === taskId;
    return this.start({ concurrency: 1, openLine: inMemory, accepts, runnable });
  }

  private start(scope: Omit<QueueParts, 'log' | 'commands' | 'leaderLock'>): TaskQueue {
    const { log, commands } = this;
    return new TaskQueue({ ...scope, log, commands, leaderLock: this.database.openLock('leader') });
  }
}
