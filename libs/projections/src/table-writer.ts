import { getTableColumns, inArray } from 'drizzle-orm';
import type { MySqlColumn } from 'drizzle-orm/mysql-core';
import { LRUCache } from 'lru-cache';
import type { Columns, Row, Table, Transaction } from '#database';
import type { Recorded, Stretch } from '#event-log';
import { foldBatch, streamKeyOf, type Projection } from './projection.js';

type AnyRow = Row<Columns>;

/** Folds stretches of the log into one table. */
export class TableWriter {
  private readonly key: MySqlColumn;
  private readonly keyName: string;
  /** Rows as this writer left them, null for none. Right while nobody else changes the table. */
  private readonly recent = new LRUCache<string, { row: AnyRow | null }>({ max: 2000 });

  constructor(
    private readonly projection: Projection,
    readonly table: Table<Columns>,
  ) {
    this.keyName = streamKeyOf(projection);
    this.key = getTableColumns(table)[this.keyName] as MySqlColumn;
  }

  forget(): void {
    this.recent.clear();
  }

  async apply(tx: Transaction, { events, erased }: Stretch): Promise<void> {
    const { projection, table } = this;
    await this.remove(tx, [...erased.keys()]);
    if ('entries' in projection) {
      return tx.write('INSERT', table, foldBatch(projection, new Map(), events).written);
    }
    const { written, removed } = foldBatch(projection, await this.load(tx, events), events);
    // REPLACE would settle a clash on a unique index by deleting the other stream's row.
    const mayClash = projection.indexes?.some(({ unique }) => unique) === true;
    const rewritten = mayClash ? written.map((row) => this.streamOf(row)) : [];
    await this.remove(tx, [...removed, ...rewritten]);
    await tx.write(mayClash ? 'INSERT' : 'REPLACE', table, written);
    for (const row of written) this.recent.set(this.streamOf(row), { row });
  }

  private async remove(tx: Transaction, streamIds: string[]): Promise<void> {
    if (streamIds.length === 0) return;
    await tx.change(tx.queries.delete(this.table).where(inArray(this.key, streamIds)));
    for (const streamId of streamIds) this.recent.set(streamId, { row: null });
  }

  private async load(tx: Transaction, events: Recorded[]): Promise<Map<string, AnyRow>> {
    const rows = new Map<string, AnyRow>();
    const seen = new Set<string>();
    const unknown: string[] = [];
    for (const { streamId, seq } of events) {
      if (seen.has(streamId)) continue;
      seen.add(streamId);
      const known = this.recent.get(streamId);
      if (known?.row) rows.set(streamId, known.row);
      else if (!known && seq > 1) unknown.push(streamId);
    }
    if (unknown.length === 0) return rows;
    const stored = await tx.queries.select().from(this.table).where(inArray(this.key, unknown));
    for (const row of stored) rows.set(this.streamOf(row), row);
    for (const streamId of unknown) this.recent.set(streamId, { row: rows.get(streamId) ?? null });
    return rows;
  }

  private streamOf(row: AnyRow): string {
    return String(row[this.keyName]);
  }
}
