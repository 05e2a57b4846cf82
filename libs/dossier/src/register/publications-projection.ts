import type { ColumnKit } from '#database';
import type { EntryProjection } from '#projections';
import type { TaskEvent } from '#tasks';

const columns = (kit: ColumnKit) => ({
  taskId: kit.id('task_id').notNull(),
  seq: kit.int('seq').notNull(),
  publishedAt: kit.time('published_at').notNull(),
  channel: kit.id('channel').notNull(),
  location: kit.text('location').notNull(),
});

export const publicationsProjection: EntryProjection<ReturnType<typeof columns>, TaskEvent> = {
  name: 'publications',
  version: 1,
  columns,
  primaryKey: ['taskId', 'seq'],
  indexes: [{ on: ['publishedAt'] }],
  types: ['delivery/receipt'],
  texts: ['location'],
  entries({ type, data, streamId: taskId, seq, ts: publishedAt }) {
    if (type !== 'delivery/receipt') return [];
    return [{ taskId, seq, publishedAt, channel: data.channel, location: data.location }];
  },
};
