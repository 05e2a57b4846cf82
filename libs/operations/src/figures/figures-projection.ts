import type { ColumnKit } from '#database';
import { OWN_PIN } from '#engine';
import type { StateProjection } from '#projections';
import type { StreamEvent } from '#task-api';
import { changeOf, noTally, TALLY_TYPES, type Tally } from './tally.js';

const columns = (kit: ColumnKit) => ({
  taskId: kit.id('task_id').notNull(),
  target: kit.id('target').notNull(),
  createdAt: kit.time('created_at').notNull(),
  /** The one shared configuration that all its work was done under, so none for a fork. */
  pin: kit.id('pin'),
  /** The id of the event that last changed the row, by which stale totals are found. */
  changedBy: kit.int('changed_by').notNull(),
  tally: kit.json<Tally>('tally').notNull(),
});

export const figuresProjection: StateProjection<ReturnType<typeof columns>, StreamEvent> = {
  name: 'figures',
  version: 3,
  columns,
  primaryKey: ['taskId'],
  indexes: [{ on: ['createdAt'] }, { on: ['changedBy', 'createdAt'] }],
  types: ['task/created', ...TALLY_TYPES],
  texts: [],
  fold(row, event) {
    const { streamId: taskId, id: changedBy, ts: createdAt } = event;
    if (event.type === 'task/created') {
      return { taskId, target: event.data.target, pin: null, createdAt, changedBy, tally: noTally };
    }
    // Calls are also made on streams that are no task's.
    const change = row && changeOf(row.tally, event);
    if (!change) return row;
    return { ...row, pin: pinAfter(row.pin, event), changedBy, tally: { ...row.tally, ...change } };
  },
};

function pinAfter(pin: string | null, { type, data }: StreamEvent): string | null {
  if (type === 'task/started') return data.pin === OWN_PIN ? null : data.pin;
  return type === 'task/retried' && data.pin !== pin ? null : pin;
}
