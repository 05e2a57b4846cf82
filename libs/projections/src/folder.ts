import { inArray } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Columns, Database, Table } from '#database';
import { classOf, EventFault, type Recorded, type Stretch } from '#event-log';
import { Changes, streamColumnOf, type AnyRow } from './changes.js';
import { streamKeyOf, type Projection } from './projection.js';

/**
 * Folds stretches of the log in memory, also while earlier changes are being committed. What it
 * knows is right for as long as they all are, and nobody else changes the table.
 */
export class Folder {
  changes = new Changes();
  private taken = new Changes();
  private readonly recent = new LRUCache<string, AnyRow[]>({ max: 1000 });
  private readonly key: string;

  constructor(
    private readonly projection: Projection,
    private readonly table: Table<Columns>,
    private readonly database: Database,
  ) {
    this.key = streamKeyOf(projection);
  }

  async fold({ events, erased, upTo }: Stretch): Promise<void> {
    const { changes } = this;
    changes.erase(erased);
    const states = 'fold' in this.projection ? await this.load(events) : new Map<string, AnyRow>();
    for (const event of events) {
      try {
        this.apply(event, states);
      } catch (error) {
        throw new EventFault(event, `the fold threw ${classOf(error)}`, error);
      }
    }
    changes.first ??= events[0];
    changes.last = events.at(-1) ?? changes.last;
    changes.upTo = upTo;
    changes.stretches++;
    changes.events += events.length;
  }

  /** The changes that were taken before must have been committed. */
  take(): Changes {
    [this.taken, this.changes] = [this.changes, new Changes()];
    for (const streamId of this.taken.erased.keys()) this.recent.delete(streamId);
    if ('fold' in this.projection) for (const entry of this.taken.rows) this.recent.set(...entry);
    return this.taken;
  }

  forget(): void {
    [this.taken, this.changes] = [new Changes(), new Changes()];
    this.recent.clear();
  }

  private apply(event: Recorded, states: Map<string, AnyRow | null>): void {
    const { projection, changes } = this;
    const { streamId } = event;
    if ('entries' in projection) {
      for (const row of projection.entries(event)) {
        const rows = changes.rows.get(streamId);
        if (rows) rows.push(this.owned(row, event));
        else changes.rows.set(streamId, [this.owned(row, event)]);
      }
      return;
    }
    const before = states.get(streamId) ?? null;
    const row = projection.fold(before, event);
    if (row === before) return;
    states.set(streamId, row);
    changes.rows.set(streamId, row ? [this.owned(row, event)] : []);
  }

  private owned(row: AnyRow, { streamId }: Recorded): AnyRow {
    if (row[this.key] === streamId) return row;
    throw new Error(`${this.key} must be the event's streamId, by which erasure finds the row.`);
  }

  private async load(events: readonly Recorded[]): Promise<Map<string, AnyRow | null>> {
    const { changes, taken, table } = this;
    const states = new Map<string, AnyRow | null>();
    const unknown: string[] = [];
    for (const { streamId, seq } of events) {
      if (states.has(streamId)) continue;
      const known =
        seq === 1 || changes.erased.has(streamId) || taken.erased.has(streamId)
          ? []
          : (changes.rows.get(streamId) ?? taken.rows.get(streamId) ?? this.recent.get(streamId));
      states.set(streamId, known?.[0] ?? null);
      if (!known) unknown.push(streamId);
    }
    if (unknown.length === 0) return states;
    const wanted = inArray(streamColumnOf(this.projection, table), unknown);
    for (const row of await this.database.read((db) => db.select().from(table).where(wanted))) {
      states.set(String(row[this.key]), row);
    }
    return states;
  }
}
