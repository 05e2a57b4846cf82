import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { lte } from 'drizzle-orm';
import { Database } from '#database';
import { EventLog } from '#event-log';
import { Projections } from '#projections';
import { runnableTasks } from './runnable-tasks.js';
import { TaskQueue, type QueueParts } from './task-queue.js';

/** Starts queues. Of all those on one store, the one with the leader lock does the work. */
@Injectable()
export class TaskRunner {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly projections: Projections,
    private readonly commands: CommandBus,
  ) {}

  runAll(concurrency: number): TaskQueue {
    const runnable = async (): Promise<string[]> => {
      const rows = await this.projections.read(runnableTasks, (queries, table) =>
        queries.select().from(table).where(lte(table.dueAt, Date.now())).orderBy(table.since),
      );
      return rows.map(({ taskId }) => taskId);
    };
    return this.start({ concurrency, accepts: () => true, runnable });
  }

  /** For a short-lived process, which must not begin other people's tasks and then exit. */
  runOnly(taskId: string): TaskQueue {
    const runnable = (): Promise<string[]> => Promise.resolve([taskId]);
    return this.start({ concurrency: 1, accepts: (id) => id === taskId, runnable });
  }

  private start(scope: Pick<QueueParts, 'concurrency' | 'accepts' | 'runnable'>): TaskQueue {
    const { log, commands } = this;
    return new TaskQueue({ ...scope, log, commands, leaderLock: this.database.openLock('leader') });
  }
}
