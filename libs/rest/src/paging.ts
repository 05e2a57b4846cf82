import { z } from 'zod';
import { numeral } from './fields.js';

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export interface Paging {
  /** The position of the last item of the previous page. */
  readonly cursor?: number | undefined;
  readonly limit: number;
}

const cursor = z
  .string()
  .regex(/^\d{1,15}$/, "must be an earlier page's nextCursor")
  .transform(Number)
  .optional();

export function pagingShape(defaultLimit: number): {
  cursor: typeof cursor;
  limit: z.ZodType<number>;
} {
  return { cursor, limit: numeral(1, 1000).default(defaultLimit) };
}

export function pageSchema<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

/** `rows` start after the cursor. One beyond the limit shows that there is a next page. */
export function toPage<Row, Item>(
  rows: readonly Row[],
  limit: number,
  positionOf: (row: Row) => number,
  toItem: (row: Row) => Item,
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit).map(toItem),
    nextCursor: last === undefined ? null : String(positionOf(last)),
  };
}

/** The query of a list that is short enough to come whole, as a rule. */
export const WholeList = z.strictObject(pagingShape(1000));

/** A page of a list that is in memory and grows only at its end. */
export function pageOf<Item>(items: readonly Item[], paging: Paging): Page<Item> {
  const { cursor: start = 0, limit } = paging;
  const end = start + limit;
  return { items: items.slice(start, end), nextCursor: end < items.length ? String(end) : null };
}
