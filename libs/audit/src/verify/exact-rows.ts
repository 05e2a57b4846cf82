import { asc, sql } from 'drizzle-orm';
import type { Database } from '#database';
import { eventLogTable, type EventRow } from '#event-log';

/** No genuine value holds it, since JSON escapes it. */
const SEPARATOR = '\x1f';

/**
 * Every row as it really is. libsql ends a text at a NUL, so a row with one added to its stream's
 * id would look genuine and yet be found by no query, and it aborts the process on bad UTF-8. So
 * SQLite's texts are read as bytes, and as one value, which costs half of what seven would.
 */
export async function* exactRows(database: Database): AsyncGenerator<EventRow[]> {
  const log = database.table(eventLogTable);
  if (database.dialect === 'mysql') return yield* database.scan(log, undefined, asc(log.id));

  const texts = [log.streamId, log.ts, log.type, log.payload, log.metadata, log.digest, log.mac];
  // A blob hides a row from queries too, so it must not pass for the same bytes as text.
  const marked = texts.map((text) => sql`iif(typeof(${text}) = 'text', ${text}, typeof(${text}))`);
  const bytes = sql`cast(${sql.join(marked, sql` || char(31) || `)} as blob)`;
  const select = database.queries.select({ id: log.id, seq: log.seq, bytes }).from(log);
  for await (const batch of database.scanValues(select.orderBy(asc(log.id)))) {
    yield (batch as [number, number, ArrayBuffer][]).map(([id, seq, joined]) => {
      const [streamId = '', ts = '', type = '', payload = '', metadata = '', digest = '', ...rest] =
        Buffer.from(joined).toString().split(SEPARATOR);
      // An added separator leaves more than a mac at the end.
      return { id, streamId, seq, ts, type, payload, metadata, digest, mac: rest.join(SEPARATOR) };
    });
  }
}
