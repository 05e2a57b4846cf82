import { isDeepStrictEqual } from 'node:util';
import { asc, getTableColumns, type Column } from 'drizzle-orm';
import type { MySqlColumn } from 'drizzle-orm/mysql-core';
import { wordsKeyOf, type ColumnKit, type Columns, type Database, type Row } from '#database';
import type { Build, Difference } from './build.js';
import type { Projection } from './projection.js';

type AnyRow = Row<Columns>;

/** A table's rows in the order of their keys, as of the moment when it was opened. */
export class Snapshot {
  private batch: AnyRow[] = [];
  private index = 0;

  private constructor(private readonly batches: AsyncGenerator<AnyRow[]>) {}

  static async open(database: Database, projection: Projection, build: Build): Promise<Snapshot> {
    // JSON is read as text, since a damaged row may hold anything.
    const columns = (kit: ColumnKit): Columns =>
      projection.columns({ ...kit, json: (name) => kit.text(name) as never });
    const table = database.table({ ...projection, columns, name: build.tableName });
    const order = projection.primaryKey.map((key) => asc(table[key] as MySqlColumn));
    const snapshot = new Snapshot(database.scan(table, undefined, ...order));
    await snapshot.fill();
    return snapshot;
  }

  /** Undefined at the end. */
  get row(): AnyRow | undefined {
    return this.batch[this.index];
  }

  async next(): Promise<void> {
    this.index++;
    await this.fill();
  }

  async close(): Promise<void> {
    await this.batches.return(undefined);
  }

  private async fill(): Promise<void> {
    while (this.index >= this.batch.length) {
      const next = await this.batches.next();
      if (next.done) return;
      [this.batch, this.index] = [next.value, 0];
    }
  }
}

/** One result for each key that either table has: how the live row is wrong, or null. */
export async function* compare(
  database: Database,
  projection: Projection,
  live: Snapshot,
  rebuilt: Snapshot,
): AsyncGenerator<Difference | null> {
  const columns = Object.entries<Column>(getTableColumns(database.table(projection)));
  const names = new Map(columns.map(([key, { name }]) => [key, name]));
  // Words are a user's text, and erasure does not reach a report.
  const named = projection.primaryKey.filter((key) => key !== wordsKeyOf(projection));
  const keyOf = (row: AnyRow): Difference['key'] =>
    Object.fromEntries(named.map((key) => [names.get(key), row[key]])) as never;

  for (;;) {
    const [is, should] = [live.row, rebuilt.row];
    const order = is && should ? compareKeys(projection.primaryKey, is, should) : is ? -1 : 1;
    if (is && should && order === 0) {
      const wrong = columns.filter(([key, column]) => !isSame(column, is[key], should[key]));
      const changed = wrong.map(([, { name }]) => name);
      yield changed.length > 0 ? { key: keyOf(is), kind: 'changed', columns: changed } : null;
    } else if (is && order < 0) yield { key: keyOf(is), kind: 'extra', columns: [] };
    else if (should) yield { key: keyOf(should), kind: 'missing', columns: [] };
    else return;
    if (order <= 0) await live.next();
    if (order >= 0) await rebuilt.next();
  }
}

/** Both databases order text by its bytes in UTF-8. */
function compareKeys(keys: readonly string[], one: AnyRow, other: AnyRow): number {
  const key = keys.find((name) => one[name] !== other[name]);
  if (key === undefined) return 0;
  const [a, b] = [one[key], other[key]];
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return Buffer.compare(Buffer.from(String(a)), Buffer.from(String(b)));
}

/** The order of a JSON object's keys does not count. */
function isSame(column: Column, one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'string' || typeof other !== 'string') return false;
  try {
    const [a, b] = [one, other].map((stored) => column.mapFromDriverValue(stored));
    return typeof a === 'object' && isDeepStrictEqual(a, b);
  } catch {
    return false;
  }
}
