import { and, asc, desc, eq, gt, inArray, lte, max, sql } from 'drizzle-orm';
import type { Database, Table } from '#database';
import { ERASED } from './erasure.js';
import { eventLogTable, type EventColumns, type EventRow } from './tables.js';

/** That an event exists. It is not verified, so it is only ever a reason to go and read. */
export type Notice = Pick<EventRow, 'id' | 'streamId' | 'seq' | 'type'>;

export const NOTICE_PAGE = 5000;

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

  ofTypes(types: readonly string[], after: number, upTo: number): Promise<EventRow[]> {
    const { log } = this;
    const wanted = and(gt(log.id, after), lte(log.id, upTo), inArray(log.type, [...types]));
    return this.database.read((db) => db.select().from(log).where(wanted).orderBy(asc(log.id)));
  }

  at(streamId: string, seqs: number[]): Promise<EventRow[]> {
    const { log } = this;
    const wanted = and(eq(log.streamId, streamId), inArray(log.seq, seqs));
    return this.database.read((db) => db.select().from(log).where(wanted));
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
}
