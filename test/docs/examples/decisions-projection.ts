import type { ColumnKit } from '#database';
import type { EntryProjection } from '#projections';
import type { TaskEvent } from '#tasks';

const columns = (kit: ColumnKit) => ({
  taskId: kit.id('task_id').notNull(),
  seq: kit.int('seq').notNull(),
  action: kit.id('action').notNull(),
  decidedBy: kit.id('decided_by').notNull(),
});

/** A row for each decision that closed a gate. */
export const decisionsProjection: EntryProjection<ReturnType<typeof columns>, TaskEvent> = {
  name: 'decisions',
  version: 1,
  columns,
  primaryKey: ['taskId', 'seq'],
  types: ['human/approval_resolved'],
  texts: [],
  entries: ({ type, data, streamId, seq, actor }) =>
    type === 'human/approval_resolved'
      ? [{ taskId: streamId, seq, action: data.action, decidedBy: actor }]
      : [],
};
