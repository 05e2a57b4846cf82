import type { INestApplicationContext } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { TaskRunner } from '#engine';
import { GetTask, LiveEvents, timelineEntry, type TaskSummary } from '#task-api';
import { isAtRest } from '#tasks';
import type { ArticleView } from '#writing';
import { tell } from '../terminal.js';

export type ArticleTask = TaskSummary & ArticleView;

/** An idle server takes a task up well within this. */
const QUIET_MS = 2000;

/**
 * Shows progress from `version` on, until the task needs a person or is over. A server that holds
 * the leader lock does the work. Without one this process does, and frees the lock before it asks.
 */
export async function followToRest(
  context: INestApplicationContext,
  { id, version }: Pick<TaskSummary, 'id' | 'version'>,
): Promise<ArticleTask> {
  const read = async (at?: number): Promise<ArticleTask> =>
    (await context.get(QueryBus).execute(new GetTask(id, at))) as ArticleTask;
  // A task that was at rest may have been set going again, by someone else's answer.
  const [then, now] = [await read(version), await read()];
  if (isAtRest(then.status) && isAtRest(now.status)) return now;

  const queue = context.get(TaskRunner).runOnly(id);
  const quiet = setTimeout(() => {
    if (!queue) tell('Waiting for a worker, since REDIS_URL is set.');
    else if (!queue.leads)
      tell('Waiting for another process, which is running tasks on this store.');
  }, QUIET_MS);
  try {
    for await (const event of context.get(LiveEvents).follow(id, version)) {
      clearTimeout(quiet);
      const entry = timelineEntry(event);
      if (entry) tell(`${(entry.stage ?? '').padEnd(10)} ${entry.message}`);
      if (event.type === 'task/status' && isAtRest(event.data.status)) return await read(event.seq);
    }
    return await read();
  } finally {
    clearTimeout(quiet);
    await queue?.stop(0);
  }
}
