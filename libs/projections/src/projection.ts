import type { Columns, Row, TableDefinition } from '#database';
import { classOf, EventFault, type Interest, type NewEvent, type Recorded } from '#event-log';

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

export const streamKeyOf = ({ primaryKey }: Pick<Projection, 'primaryKey'>): string =>
  primaryKey[0] ?? '';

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
  const key = streamKeyOf(projection);
  const owned = (row: Row<C> | null, { streamId }: Recorded): void => {
    if (row === null || (row as Row<Columns>)[key] === streamId) return;
    throw new Error(`${key} must be the event's streamId, by which erasure finds the row.`);
  };
  const written: Row<C>[] = [];
  const after = new Map<string, Row<C> | null>();
  for (const event of events) {
    try {
      if ('entries' in projection) {
        for (const row of projection.entries(event)) {
          owned(row, event);
          written.push(row);
        }
      } else {
        const latest = after.has(event.streamId) ? after : before;
        const row = projection.fold(latest.get(event.streamId) ?? null, event);
        owned(row, event);
        after.set(event.streamId, row);
      }
    } catch (error) {
      throw new EventFault(event, `the fold threw ${classOf(error)}`, error);
    }
  }
  const removed: string[] = [];
  for (const [streamId, row] of after) {
    if (row === (before.get(streamId) ?? null)) continue;
    if (row) written.push(row);
    else removed.push(streamId);
  }
  return { written, removed };
}
