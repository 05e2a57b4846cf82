// Appends and a rebuild on Emmett's own PostgreSQL store.
import { STREAM_DOES_NOT_EXIST, type Event } from '@event-driven-io/emmett';
import {
  getPostgreSQLEventStore,
  postgreSQLProjection,
  rebuildPostgreSQLProjections,
} from '@event-driven-io/emmett-postgresql';
import pg from 'pg';
import { runStore, type Change } from '../store/store-contender.js';

type Changed = Event<'item/changed', Change>;

const POOL_SIZE = 10;
/** Its defaults are 100 events, and a pause of 50 ms between two batches. */
const PULLING = { batchSize: 5000, pullingFrequencyInMs: 0 };

const UPSERT = `INSERT INTO items VALUES ($1, 1, $2)
  ON CONFLICT (stream_id) DO UPDATE SET changes = items.changes + 1, status = $2`;

const items = postgreSQLProjection<Changed>({
  name: 'items',
  canHandle: ['item/changed'],
  async handle(events, { connection }) {
    for (const { data, metadata } of events) {
      const values = [metadata.streamName, data.status];
      await connection.client.query({ name: 'upsert', text: UPSERT, values });
    }
  },
});

await runStore(async ({ host, port, user, database }) => {
  const connectionString = `postgresql://${user}@${host}:${port}/${database}`;
  const pool = new pg.Pool({ connectionString, max: POOL_SIZE });
  await pool.query('CREATE TABLE items (stream_id text PRIMARY KEY, changes int, status text)');
  const store = getPostgreSQLEventStore(connectionString, { connectionOptions: { pool } });
  await store.schema.migrate();
  return {
    append: (streamId, version, data) =>
      store.appendToStream<Changed>(streamId, [{ type: 'item/changed', data }], {
        expectedStreamVersion: version === 0 ? STREAM_DOES_NOT_EXIST : BigInt(version),
      }),
    async rebuild() {
      const options = { connectionString, projection: items, pulling: PULLING };
      await rebuildPostgreSQLProjections(options).start();
      const { rows } = await pool.query<{ sum: string }>('SELECT SUM(changes) FROM items');
      return Number(rows[0]?.sum);
    },
  };
});
