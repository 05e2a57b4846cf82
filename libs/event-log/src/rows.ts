import {
  and,
  asc,
  desc,
  eq,
  getTableColumns,
  gt,
  inArray,
  lte,
  max,
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import type { Database, Table } from '#database';
import { ERASED } from './erasure.js';
import { eventLogTable, type EventColumns, type EventRow } from './tables.js';

/** That an event exists. It is not verified, so it is only ever a reason to go and read. */
export type Notice = Pick<EventRow, 'id' | 'streamId' | 'seq' | 'type'>;

export const NOTICE_PAGE = 5000;
const FEW = 400;
const SMALL_BYTES = 64 * 1024;

/** Every read of `event_log` outside a commit. */
export class Rows {
  private readonly log: Table<EventColumns>;
  private readonly prepared;

  constructor(private readonly database: Database) {
    const log = (this.log = database.table(eventLogTable));
    const { queries } = database;
    const after = sql.placeholder('after');
    this.prepared = {
      head: queries
        .select({ id: max(log.id) })
        .from(log)
        .prepare(),
      stream: queries
        .select()
        .from(log)
        .where(and(eq(log.streamId, sql.placeholder('streamId')), gt(log.seq, after)))
        .orderBy(asc(log.seq))
        .prepare(),
      notices: queries
        .select({ id: log.id, streamId: log.streamId, seq: log.seq, type: log.type })
        .from(log)
        .where(gt(log.id, after))
        .orderBy(asc(log.id))
        .limit(NOTICE_PAGE)
        .prepare(),
    };
  }

  async head(): Promise<number> {
    const [row] = await this.database.read(() => this.prepared.head.execute());
    return row?.id ?? 0;
  }

  ofStream(streamId: string, after: number): Promise<EventRow[]> {
    return this.database.read(() => this.prepared.stream.execute({ streamId, after }));
  }

  notices(after: number): Promise<Notice[]> {
    return this.database.read(() => this.prepared.notices.execute({ after }));
  }

  /** In log order, in batches of bounded size. */
  ofTypes(types: readonly string[], after: number, upTo: number): AsyncIterable<EventRow[]> {
    const { log } = this;
    const wanted = and(gt(log.id, after), lte(log.id, upTo), inArray(log.type, [...types]));
    return upTo - after <= FEW
      ? this.few(wanted, asc(log.id))
      : this.database.scan(log, wanted, asc(log.id));
  }

  /** In no order, in batches of bounded size. */
  async *at(places: readonly Pick<EventRow, 'streamId' | 'seq'>[]): AsyncGenerator<EventRow[]> {
    const { log } = this;
    for (let from = 0; from < places.length; from += FEW) {
      const each = places
        .slice(from, from + FEW)
        .map(({ streamId, seq }) => and(eq(log.streamId, streamId), eq(log.seq, seq)));
      yield* this.few(or(...each));
    }
  }

  erasures(streamIds: string[]): Promise<EventRow[]> {
    const { log } = this;
    const wanted = and(inArray(log.streamId, streamIds), eq(log.type, ERASED));
    return this.database.read((db) => db.select().from(log).where(wanted));
  }

  /** The first event and the last, or nothing if the log is empty. */
  async ends(): Promise<EventRow[]> {
    const { log } = this;
    const end = (order: typeof asc): Promise<EventRow[]> =>
      this.database.read((db) => db.select().from(log).orderBy(order(log.id)).limit(1));
    return [...(await end(asc)), ...(await end(desc))];
  }

  /** Spares a few rows the connection that a scan opens, unless one of them proves to be large. */
  private async *few(wanted: SQL | undefined, ...order: SQL[]): AsyncGenerator<EventRow[]> {
    const { log } = this;
    const payload = sql<
      string | null
    >`CASE WHEN octet_length(${log.payload}) <= ${SMALL_BYTES} THEN ${log.payload} END`;
    const rows = await this.database.read((db) =>
      db
        .select({ ...getTableColumns(log), payload: payload.mapWith(log.payload) })
        .from(log)
        .where(wanted)
        .orderBy(...order),
    );
    if (rows.every((row) => typeof row.payload === 'string')) yield rows;
    else yield* this.database.scan(log, wanted, ...order);
  }
}
