import { and, eq, inArray, lte, max, sql } from 'drizzle-orm';
import type { Database, Table, Transaction, Writer } from '#database';
import { BLANK } from './erasure.js';
import { eventLogTable, type EventColumns, type EventRow } from './tables.js';

/** Enough of a row to know it again. The mac covers the command id and the time. */
export type Stamp = Pick<EventRow, 'id' | 'mac'>;

/**
 * The statements of an appending transaction. Each inserts the ids that follow a committed one, so
 * the primary key lets one of two rivals through, and ids have no gaps and appear in order. Each
 * also locks the log's first row, so that a writer can hold the others off while it decides.
 */
export class CommitStatements {
  private readonly log: Table<EventColumns>;
  private readonly locking: string;

  constructor(database: Database) {
    this.log = database.table(eventLogTable);
    this.locking = database.dialect === 'mysql' ? ' FOR UPDATE OF opening' : '';
  }

  /**
   * A whole commit. False unless the log ends with `previous` and each stream just before its new
   * rows. The unique key alone would let a row fill a hole, or follow one that a restore has lost.
   */
  commitAfter(writer: Writer, previous: Stamp, rows: EventRow[]): Promise<boolean> {
    const heads = new Map(rows.toReversed().map(({ streamId, seq }) => [streamId, seq - 1]));
    const versions = [...heads.values()];
    const guard = {
      sql: `SELECT 1 FROM event_log AS opening, event_log AS previous
        WHERE opening.id = 1 AND previous.id = ? AND previous.mac = ? AND (
          SELECT COUNT(*) = ? AND COALESCE(SUM(seq), 0) = ? FROM event_log AS heads
          WHERE ${versions.map(() => 'stream_id = ? AND seq >= ?').join(' OR ')}
        )${this.locking}`,
      params: [
        previous.id,
        previous.mac,
        versions.filter((version) => version > 0).length,
        versions.reduce((sum, version) => sum + version, 0),
        ...[...heads].flat(),
      ],
    };
    return writer.insertIf(guard, this.log, rows);
  }

  /** Keeps every other writer out, and resolves to the latest id. */
  async lock(tx: Transaction): Promise<number> {
    const { log } = this;
    await tx.locking(tx.queries.select({ id: log.id }).from(log).where(eq(log.id, 1)));
    const [last] = await tx.queries.select({ id: max(log.id) }).from(log);
    return last?.id ?? 0;
  }

  async heads(tx: Transaction, streamIds: string[]): Promise<Map<string, number>> {
    const { log } = this;
    const rows = await tx.queries
      .select({ streamId: log.streamId, seq: sql<number>`max(${log.seq})` })
      .from(log)
      .where(inArray(log.streamId, streamIds))
      .groupBy(log.streamId);
    return new Map(rows.map(({ streamId, seq }) => [streamId, seq]));
  }

  async holds(tx: Transaction, { id, mac }: Stamp): Promise<boolean> {
    const { log } = this;
    const [row] = await tx.queries.select({ mac: log.mac }).from(log).where(eq(log.id, id));
    return row?.mac === mac;
  }

  async blank(tx: Transaction, streamId: string, upTo: number): Promise<void> {
    const { log } = this;
    const earlier = and(eq(log.streamId, streamId), lte(log.seq, upTo));
    await tx.change(tx.queries.update(log).set({ payload: BLANK }).where(earlier));
  }

  insert(tx: Transaction, rows: EventRow[]): Promise<void> {
    return tx.write('INSERT', this.log, rows);
  }
}
