import type { ColumnKit } from '#database';
import type { StateProjection } from '#projections';
import { isAtRest, SCHEDULED, type TaskEvent } from '#tasks';
import type { Lane } from './line.js';

/** The events after which a task may have work to do. */
export const WAKING_TYPES = [
  'task/started',
  'task/retried',
  'task/revised',
  'human/approval_resolved',
  'delivery/skipped',
];

export const laneOf = (status: string | undefined): Lane =>
  status === 'delivering' || status === SCHEDULED ? 'deliveries' : 'tasks';

const columns = (kit: ColumnKit) => ({
  taskId: kit.id('task_id').notNull(),
  lane: kit.id('lane').notNull(),
  /** The id of the event that made it runnable, or 0 if that was someone's answer. */
  since: kit.int('since').notNull(),
  /** In milliseconds since 1970, and 0 for a task that is not scheduled. */
  dueAt: kit.int('due_at').notNull(),
});

/** What the queue is refilled from. A task that waits for a person has no row, and costs nothing. */
export const runnableTasks: StateProjection<ReturnType<typeof columns>, TaskEvent> = {
  name: 'runnable_tasks',
  version: 3,
  columns,
  primaryKey: ['taskId'],
  indexes: [{ on: ['dueAt'] }],
  types: [...WAKING_TYPES, 'delivery/scheduled', 'task/status'],
  texts: [],
  fold(row, { type, data, streamId: taskId, id }) {
    if (type === 'task/status') {
      if (!row || (isAtRest(data.status) && data.status !== SCHEDULED)) return null;
      return row.lane === laneOf(data.status) ? row : { ...row, lane: laneOf(data.status) };
    }
    if (type === 'task/revised' && !data.started) return row;
    return {
      taskId,
      lane: row?.lane ?? 'tasks',
      since: type === 'human/approval_resolved' ? 0 : id,
      dueAt: type === 'delivery/scheduled' ? Date.parse(data.at) : 0,
    };
  },
};
