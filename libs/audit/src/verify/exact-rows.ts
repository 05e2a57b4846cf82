import { asc, sql } from 'drizzle-orm';
import type { Database } from '#database';
import { eventLogTable, type EventRow } from '#event-log';

/** No genuine value holds it, since JSON escapes it. */
const SEPARATOR = 0x1f;

/**
 * Every row as it really is. libsql ends a text at a NUL, so a row with one added to its stream's
 * id would look genuine and yet be found by no query, and it aborts the process on bad UTF-8. So
 * SQLite's texts are read as bytes, and as one value, which costs half of what seven would.
 */
export async function* exactRows(database: Database): AsyncGenerator<EventRow[]> {
  const log = database.table(eventLogTable);
  if (database.dialect === 'mysql') {
    yield* database.scan(log, undefined, asc(log.id));
    return;
  }

  const texts = [log.streamId, log.ts, log.type, log.metadata, log.digest, log.mac, log.payload];
  // A blob hides a row from queries too, so it must not pass for the same bytes as text.
  const marked = texts.map((text) => sql`iif(typeof(${text}) = 'text', ${text}, typeof(${text}))`);
  const bytes = sql`cast(${sql.join(marked, sql` || char(31) || `)} as blob)`;
  const select = database.queries.select({ id: log.id, seq: log.seq, bytes }).from(log);
  for await (const batch of database.scanValues(select.orderBy(asc(log.id)))) {
    yield (batch as [number, number, Buffer][]).map(toRow);
  }
}

function toRow([id, seq, bytes]: [number, number, Buffer]): EventRow {
  // Apart, since one Chinese character would make every column a two-byte string, and slow to hash.
  const last = bytes.lastIndexOf(SEPARATOR);
  const [streamId = '', ts = '', type = '', metadata = '', digest = '', ...rest] = bytes
    .toString('utf8', 0, last)
    .split('\x1f');
  const payload = bytes.toString('utf8', last + 1);
  // An added separator leaves more than a mac at the end.
  return { id, streamId, seq, ts, type, payload, metadata, digest, mac: rest.join('\x1f') };
}
