import type { Columns, Index, Row, TableDefinition } from '#database';
import type { Interest, NewEvent, Recorded } from '#event-log';

/** The first column of the primary key is the stream's id, by which erasure finds the rows. */
interface Common<C extends Columns> extends TableDefinition<C>, Interest {
  /** Raise it when the columns or the fold change. The table is then built again from the log. */
  readonly version: number;
  /**
   * Live updates and checks verify each row's mac and digest. This makes rebuilds do so too, which
   * slows them by about a third. Set it on anything that a decision depends on.
   */
  readonly alwaysVerify?: boolean;
}

/** One row for each stream, keyed by the stream's id. */
export interface StateProjection<C extends Columns, E extends NewEvent> extends Common<C> {
  /** MySQL splits a row that has an index of words, so it could not be read back and folded. */
  readonly indexes?: readonly (Index & { readonly words?: false })[];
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
