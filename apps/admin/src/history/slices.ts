import { useDebouncedValue } from '@mantine/hooks';
import { useQueries, type QueryKey } from '@tanstack/react-query';
import type { Moment, Span } from '#sdk';
import { client } from '../common/client';
import { keys } from '../common/queries';

const SIZE = 100;
/** Dragging through a long list must not fetch all that goes by. */
const SETTLE_MS = 50;

interface Slice<Item> {
  readonly items: Item[];
  readonly total: number;
}

/** The query for one of a list's slices, by its number. */
export type Slices<Item> = (slice: number) => {
  queryKey: QueryKey;
  queryFn: () => Promise<Slice<Item>>;
  staleTime: number;
};

function slicesOf<Item>(
  name: string,
  read: (id: string, query: { cursor: string; limit: number }) => Promise<Slice<Item>>,
): (id: string) => Slices<Item> {
  return (id) => (slice) => ({
    queryKey: keys.task(id, name, slice),
    queryFn: () => read(id, { cursor: String(slice * SIZE), limit: SIZE }),
    // Several parts of the screen ask for one slice as they appear. A new event still refreshes it.
    staleTime: 2000,
  });
}

export const momentsOf = slicesOf<Moment>('moments', (...args) =>
  client.history.getMoments(...args),
);
export const spansOf = slicesOf<Span>('spans', (...args) => client.history.getSpans(...args));

export interface Items<Item> {
  readonly at: (index: number) => Item | undefined;
  readonly error: Error | null;
  readonly retry: () => void;
}

/** Reads only the slices that hold the items from `first` to `last`. */
export function useItems<Item>(slices: Slices<Item>, first: number, last = first): Items<Item> {
  const [from, to] = [Math.floor(first / SIZE), Math.floor(last / SIZE)];
  const [settled] = useDebouncedValue(`${from} ${to}`, SETTLE_MS);
  const enabled = settled === `${from} ${to}`;
  const read = useQueries({
    queries: Array.from({ length: to - from + 1 }, (_, n) => ({ ...slices(from + n), enabled })),
  });
  const failed = read.filter(({ error, data }) => error && !data);
  return {
    at: (index) => read[Math.floor(index / SIZE) - from]?.data?.items[index % SIZE],
    error: failed[0]?.error ?? null,
    retry: () => failed.forEach(({ refetch }) => void refetch()),
  };
}
