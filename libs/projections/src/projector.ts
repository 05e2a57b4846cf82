import { setImmediate as nextTurn } from 'node:timers/promises';
import { getTableColumns, inArray } from 'drizzle-orm';
import type { MySqlColumn } from 'drizzle-orm/mysql-core';
import { LRUCache } from 'lru-cache';
import type { Columns, Database, Row, Table, Transaction, Writer } from '#database';
import type { EventLog, Recorded } from '#event-log';
import type { Build, Builds } from './builds.js';
import { foldBatch, type Projection } from './projection.js';

/** How many positions of the log one transaction covers. */
const BATCH = 2000;

type AnyRow = Row<Columns>;

/** Advances one build of one projection. Live updates and rebuilds both go through it. */
export class Projector {
  readonly table: Table<Columns>;
  private readonly key: MySqlColumn;
  private readonly keyName: string;
  /** Rows as this projector left them, null for none. Right while nobody else moves the build. */
  private readonly recent = new LRUCache<string, { row: AnyRow | null }>({ max: 4000 });

  constructor(
    private readonly projection: Projection,
    public build: Build,
    private readonly parts: { database: Database; log: EventLog; builds: Builds; writer: Writer },
  ) {
    this.table = parts.database.table({ ...projection, name: build.tableName });
    this.keyName = projection.primaryKey[0] ?? '';
    this.key = getTableColumns(this.table)[this.keyName] as MySqlColumn;
  }

  /** Commits the next batch together with its position. False if another process was first. */
  async step(head: number): Promise<boolean> {
    const { log, builds, writer } = this.parts;
    const position = Math.min(head, this.build.position + BATCH);
    const { events, erased } = await log.feed.read(this.projection, this.build.position, position);
    // Whoever erased them may have died before purging. Done first, so that we cannot do the same.
    await builds.purge(writer, erased, this.build);
    const moved = await writer.transaction(async (tx) => {
      if (!(await builds.advance(tx, this.build, position))) return false;
      await this.remove(tx, [...erased.keys()]);
      await this.apply(tx, events);
      return true;
    });
    if (moved) this.build = { ...this.build, position, turn: this.build.turn + 1 };
    // On SQLite nothing above waits, and a long catch-up would stall every request.
    await nextTurn();
    return moved;
  }

  private async apply(tx: Transaction, events: Recorded[]): Promise<void> {
    if ('entries' in this.projection) {
      return tx.write('INSERT', this.table, foldBatch(this.projection, new Map(), events).written);
    }
    const before = await this.load(tx, events);
    const { written, removed } = foldBatch(this.projection, before, events);
    await tx.write('REPLACE', this.table, written);
    for (const row of written) this.recent.set(String(row[this.keyName]), { row });
    await this.remove(tx, removed);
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
    for (const row of await tx.queries
      .select()
      .from(this.table)
      .where(inArray(this.key, unknown))) {
      rows.set(String(row[this.keyName]), row);
    }
    return rows;
  }
}
