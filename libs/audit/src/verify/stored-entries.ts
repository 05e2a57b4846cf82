import type { Database } from '#database';
import { ExactRows, type RawRow } from '#event-log';
import type { CheckpointFile } from '../checkpoints/checkpoint-file.js';
import type { Entry } from './inspector.js';

/** The whole log as of one moment, with its checkpoints among the rows. Nothing is checked. */
export async function* storedEntries(
  database: Database,
  file: CheckpointFile,
): AsyncGenerator<Entry<RawRow>[]> {
  // Asked before the scan begins, so that every checkpoint read is of rows which the scan sees.
  const checkpoints = file.upTo((await file.last())?.events ?? 0);
  try {
    let next = (await checkpoints.next()).value;
    for await (const rows of new ExactRows(database).scan()) {
      const entries: Entry<RawRow>[] = [];
      for (const row of rows) {
        entries.push(row);
        for (; next && next.events <= row.id; next = (await checkpoints.next()).value) {
          entries.push(next);
        }
      }
      yield entries;
    }
    for (; next; next = (await checkpoints.next()).value) yield [next];
  } finally {
    await checkpoints.return(undefined);
  }
}
