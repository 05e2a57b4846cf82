import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { Database, type ColumnKit } from '#database';
import { EventLog, eventType, newOrigin, type EventOf } from '#event-log';
import { Projections, type Projection, type StateProjection } from '#projections';
import { runStore } from './store-contender.js';

const events = {
  'item/changed': eventType(z.strictObject({ status: z.string(), note: z.string() })),
};

const columns = (kit: ColumnKit) => ({
  streamId: kit.id('stream_id').notNull(),
  changes: kit.int('changes').notNull(),
  status: kit.id('status').notNull(),
});

const items: StateProjection<ReturnType<typeof columns>, EventOf<typeof events>> = {
  name: 'items',
  version: 1,
  columns,
  primaryKey: ['streamId'],
  types: ['item/changed'],
  texts: [],
  fold: (row, { streamId, data }) => ({
    streamId,
    changes: (row?.changes ?? 0) + 1,
    status: data.status,
  }),
};

await runStore(async (address) => {
  const open = async (): Promise<[Database, EventLog]> => {
    const database = await Database.open({ mysql: { ...address, password: '' }, dataDir: '' });
    return [database, await EventLog.open(database, key, [events])];
  };
  const key = randomUUID();
  // The rebuild has a log of its own, which has nothing in memory from the appends.
  const [[, log], reader] = [await open(), await open()];
  return {
    append: (streamId, version, data) =>
      log.append(streamId, version, [{ type: 'item/changed', data }], newOrigin('bench')),
    async rebuild() {
      const projections = new Projections(...reader, [items as Projection]);
      await projections.rebuild('items');
      const rows = await projections.read(items, (queries, table) => queries.select().from(table));
      return rows.reduce((sum, { changes }) => sum + changes, 0);
    },
  };
});
