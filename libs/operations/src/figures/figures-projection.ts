import type { ColumnKit } from '#database';
import type { StateProjection } from '#projections';
import type { StreamEvent } from '#task-api';
import { changeOf, noTally, TALLY_TYPES, type Tally } from './tally.js';

const columns = (kit: ColumnKit) => ({
  taskId: kit.id('task_id').notNull(),
  target: kit.id('target').notNull(),
  createdAt: kit.time('created_at').notNull(),
  /** The id of the event that last changed the row, by which stale totals are found. */
  changedBy: kit.int('changed_by').notNull(),
  tally: kit.json<Tally>('tally').notNull(),
});

export const figuresProjection: StateProjection<ReturnType<typeof columns>, StreamEvent> = {
  name: 'figures',
  version: 1,
  columns,
  primaryKey: ['taskId'],
  indexes: [{ on: ['createdAt'] }, { on: ['changedBy', 'createdAt'] }],
  types: ['task/created', ...TALLY_TYPES],
  texts: [],
  fold(row, event) {
    const { streamId: taskId, id: changedBy, ts: createdAt } = event;
    if (event.type === 'task/created') {
      return { taskId, target: event.data.target, createdAt, changedBy, tally: noTally };
    }
    // Calls are also made on streams that are no task's.
    const change = row && changeOf(row.tally, event);
    return change ? { ...row, changedBy, tally: { ...row.tally, ...change } } : row;
  },
};
