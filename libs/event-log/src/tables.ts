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

const counterColumns = (kit: ColumnKit) => ({
  id: kit.int('id').notNull(),
  lastId: kit.int('last_id').notNull(),
});

export type CounterColumns = ReturnType<typeof counterColumns>;

/** One row, locked by every append, so that ids have no gaps and become visible in order. */
export const eventCounterTable: TableDefinition<CounterColumns> = {
  name: 'event_counter',
  columns: counterColumns,
  primaryKey: ['id'],
};
