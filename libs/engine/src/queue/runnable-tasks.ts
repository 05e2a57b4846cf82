import type { ColumnKit } from '#database';
import type { StateProjection } from '#projections';
import { isAtRest, type TaskEvent } from '#tasks';

/** The events after which a task may have work to do. */
export const WAKING_TYPES = [
  'task/started',
  'task/retried',
  'task/revised',
  'human/approval_resolved',
];

const columns = (kit: ColumnKit) => ({
  taskId: kit.id('task_id').notNull(),
  /** The id of the event that made it runnable. */
  since: kit.int('since').notNull(),
});

/** What the queue is refilled from. A task that waits for a person has no row, and costs nothing. */
export const runnableTasks: StateProjection<ReturnType<typeof columns>, TaskEvent> = {
  name: 'runnable_tasks',
  version: 1,
  columns,
  primaryKey: ['taskId'],
  types: [...WAKING_TYPES, 'task/status'],
  texts: [],
  fold(row, event) {
    if (event.type === 'task/status') return isAtRest(event.data.status) ? null : row;
    if (event.type === 'task/revised' && !event.data.started) return row;
    return { taskId: event.streamId, since: event.id };
  },
};
