import type { ColumnKit, Row, TableDefinition } from '#database';

const eventColumns = (kit: ColumnKit) => ({
  id: kit.int('id').notNull(),
  streamId: kit.id('stream_id').notNull(),
  seq: kit.int('seq').notNull(),
  ts: kit.time('ts').notNull(),
  type: kit.id('type').notNull(),
  payload: kit.text('payload').notNull(),
  metadata: kit.text('metadata').notNull(),
  digest: kit.id('digest').notNull(),
  mac: kit.id('mac').notNull(),
});

export type EventColumns = ReturnType<typeof eventColumns>;
export type EventRow = Row<EventColumns>;

export const eventLogTable: TableDefinition<EventColumns> = {
  name: 'event_log',
  columns: eventColumns,
  primaryKey: ['id'],
  indexes: [{ on: ['streamId', 'seq'], unique: true }],
};
