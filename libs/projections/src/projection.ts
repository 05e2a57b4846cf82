import type { Columns, Row, TableDefinition } from '#database';
import { EventFault, type Interest, type NewEvent, type Recorded } from '#event-log';

/** The first column of the primary key is the stream's id, by which erasure finds the rows. */
interface Common<C extends Columns> extends TableDefinition<C>, Interest {
  /** Raise it when the columns or the fold change. The table is then built again from the log. */
  readonly version: number;
}

/** One row for each stream, keyed by the stream's id. */
export interface StateProjection<C extends Columns, E extends NewEvent> extends Common<C> {
  /** Pure. Null means that the stream has no row. */
  fold(row: Row<C> | null, event: Recorded<E>): Row<C> | null;
}

/** Rows that each come from one event and never change. */
export interface EntryProjection<C extends Columns, E extends NewEvent> extends Common<C> {
  /** Pure. */
  entries(event: Recorded<E>): Row<C>[];
}

export type Projection<C extends Columns = Columns, E extends NewEvent = NewEvent> =
  StateProjection<C, E> | EntryProjection<C, E>;

export interface Changes<R> {
  readonly written: R[];
  /** The streams whose row is gone. */
  readonly removed: string[];
}

/** Folds a batch in memory, so that each row is written once however many events touched it. */
export function foldBatch<C extends Columns, E extends NewEvent>(
  projection: Projection<C, E>,
  before: ReadonlyMap<string, Row<C>>,
  events: readonly Recorded<E>[],
): Changes<Row<C>> {
  if ('entries' in projection) {
    return { written: events.flatMap(naming((event) => projection.entries(event))), removed: [] };
  }
  const after = new Map<string, Row<C> | null>();
  events.forEach(
    naming((event) => {
      const row = after.has(event.streamId) ? after : before;
      after.set(event.streamId, projection.fold(row.get(event.streamId) ?? null, event));
    }),
  );
  const changed = [...after].filter(([streamId, row]) => row !== (before.get(streamId) ?? null));
  return {
    written: changed.flatMap(([, row]) => (row ? [row] : [])),
    removed: changed.flatMap(([streamId, row]) => (row ? [] : [streamId])),
  };
}

function naming<E extends Recorded, T>(fold: (event: E) => T): (event: E) => T {
  return (event) => {
    try {
      return fold(event);
    } catch (error) {
      throw new EventFault(event, 'folded', error);
    }
  };
}
