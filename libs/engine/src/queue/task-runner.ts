import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { lte } from 'drizzle-orm';
import { Database } from '#database';
import { EventLog } from '#event-log';
import { Projections } from '#projections';
import type { OpenLine } from './line.js';
import { LocalLine } from './local-line.js';
import { runnableTasks } from './runnable-tasks.js';
import { TaskQueue, type QueueParts } from './task-queue.js';

const inMemory: OpenLine = (advance, concurrency) => new LocalLine(advance, concurrency);

/** Starts queues. Unless they share a line, the one with the leader lock does all the work. */
@Injectable()
export class TaskRunner {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly projections: Projections,
    private readonly commands: CommandBus,
  ) {}

  runAll(concurrency: number, openLine = inMemory): TaskQueue {
    const runnable = async (limit = Number.MAX_SAFE_INTEGER): Promise<string[]> => {
      const rows = await this.projections.read(runnableTasks, (queries, table) =>
        queries
          .select({ taskId: table.taskId })
          .from(table)
          .where(lte(table.dueAt, Date.now()))
          .orderBy(table.since)
          .limit(limit),
      );
      return rows.map(({ taskId }) => taskId);
    };
    return this.start({ concurrency, openLine, accepts: () => true, runnable });
  }

  /** For a short-lived process, which must not begin other people's tasks and then exit. */
  runOnly(taskId: string): TaskQueue {
    const runnable = (): Promise<string[]> => Promise.resolve([taskId]);
    const accepts = (id: string): boolean => id === taskId;
    return this.start({ concurrency: 1, openLine: inMemory, accepts, runnable });
  }

  private start(scope: Omit<QueueParts, 'log' | 'commands' | 'leaderLock'>): TaskQueue {
    const { log, commands } = this;
    return new TaskQueue({ ...scope, log, commands, leaderLock: this.database.openLock('leader') });
  }
}
