import type { Draft } from './codec.js';
import type { Seal } from './seal.js';
import type { EventRow } from './tables.js';

export interface Append {
  readonly streamId: string;
  /** The stream's version as its author read it, so never more than its real one. */
  readonly expected: number;
  readonly drafts: readonly Draft[];
}

export type Outcome = { readonly rows: EventRow[] } | { readonly actual: number };

export interface CommitPlan {
  /** One for each append, in order. */
  readonly outcomes: Outcome[];
  readonly rows: EventRow[];
}

/** Gives each append its ids, unless its stream has moved on. A conflict fails no other append. */
export function planCommit<A extends Append>(
  appends: readonly A[],
  headOf: (append: A) => number,
  lastId: number,
  ts: string,
  seal: Seal,
): CommitPlan {
  const advanced = new Map<string, number>();
  const all: EventRow[] = [];
  const outcomes = appends.map((append): Outcome => {
    const { streamId, expected, drafts } = append;
    const actual = advanced.get(streamId) ?? headOf(append);
    if (actual !== expected) return { actual };
    advanced.set(streamId, expected + drafts.length);
    const rows = drafts.map(({ type, payload, metadata, digest }, offset) => {
      const [id, seq] = [lastId + all.length + 1, expected + offset + 1];
      const row = { id, streamId, seq, ts, type, payload, metadata, digest, mac: '' };
      row.mac = seal.mac(row);
      all.push(row);
      return row;
    });
    return { rows };
  });
  return { outcomes, rows: all };
}
