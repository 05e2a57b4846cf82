import { getTableColumns, inArray } from 'drizzle-orm';
import type { MySqlColumn } from 'drizzle-orm/mysql-core';
import { wordsKeyOf, type Columns, type Row, type Table, type Transaction } from '#database';
import type { Erasures, Recorded } from '#event-log';
import { streamKeyOf, type Projection } from './projection.js';

export type AnyRow = Row<Columns>;

export const streamColumnOf = (projection: Projection, table: Table<Columns>): MySqlColumn =>
  getTableColumns(table)[streamKeyOf(projection)] as MySqlColumn;

/** What some stretches of the log do to a table. A row is written once, whatever touched it. */
export class Changes {
  stretches = 0;
  events = 0;
  upTo = 0;
  first: Recorded | undefined;
  last: Recorded | undefined;
  readonly erased = new Map<string, number>();
  /** For each stream, its new rows. In a state projection they replace the old, and none is none. */
  readonly rows = new Map<string, AnyRow[]>();

  erase(erased: Erasures): void {
    for (const [streamId, id] of erased) {
      this.erased.set(streamId, id);
      this.rows.delete(streamId);
    }
  }

  async write(tx: Transaction, projection: Projection, table: Table<Columns>): Promise<void> {
    const isState = 'fold' in projection;
    // REPLACE would settle a clash on a unique index by deleting the other stream's row.
    const replaces = isState && !projection.indexes?.some(({ unique }) => unique);
    const deleted = [...this.erased.keys()];
    for (const [streamId, rows] of isState ? this.rows : []) {
      if (!replaces || rows.length === 0) deleted.push(streamId);
    }
    if (deleted.length > 0) {
      const column = streamColumnOf(projection, table);
      await tx.change(tx.queries.delete(table).where(inArray(column, deleted)));
    }
    const [rows, words] = [[...this.rows.values()].flat(), wordsKeyOf(projection)];
    if (words) await tx.writeWords(table, words, rows);
    else await tx.write(replaces ? 'REPLACE' : 'INSERT', table, rows);
  }
}
