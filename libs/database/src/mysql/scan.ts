import { Readable } from 'node:stream';
import type { MysqlSettings } from '#config';
import type { Batch } from '../batch.js';
import {
  connect,
  connectionOptions,
  sender,
  SESSION_SETUP,
  toDatabaseError,
} from './connection.js';

/** How long the server waits for a reader that is held up by what it does with the rows. */
const STALL_SECONDS = 3600;

export async function* scanMysql(
  settings: MysqlSettings,
  sql: string,
  values: unknown[],
  batch: Batch,
): AsyncGenerator<unknown[][]> {
  const link = connect(connectionOptions(settings));
  const batches = new Readable({ objectMode: true, highWaterMark: 1, read: () => link.resume() });
  const fail = (error: unknown): unknown => batches.destroy(toDatabaseError(error));
  link.on('error', fail);
  // Until the batches are read, a failure comes through the statement that was waiting.
  batches.on('error', () => undefined);
  try {
    await sender(link)(`${SESSION_SETUP}, autocommit = 1, net_write_timeout = ${STALL_SECONDS}`);
    link
      .query({ sql, values })
      .on('error', fail)
      .on('result', (row: unknown) => {
        if (batch.add(row as unknown[]) && !batches.push(batch.take())) link.pause();
      })
      .on('end', () => {
        batches.push(batch.take());
        batches.push(null);
      });
    yield* batches as AsyncIterable<unknown[][]>;
  } finally {
    link.destroy();
  }
}
