import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useState, type CSSProperties } from 'react';
import { useItems, type Items, type Slices } from './slices';

const ROW_PX = 30;
/** Until the list has been measured. */
const GUESSED_PX = 600;

interface Rows<Item> extends Omit<Items<Item>, 'at'> {
  readonly ref: (element: HTMLElement | null) => void;
  readonly height: number;
  readonly rows: { index: number; item: Item | undefined; style: CSSProperties }[];
}

/** The rows of a long list that are in view. It scrolls to keep `chosen` among them. */
export function useRows<Item>(slices: Slices<Item>, count: number, chosen?: number): Rows<Item> {
  const start = chosen ?? 0;
  const [element, ref] = useState<HTMLElement | null>(null);
  // oxlint-disable-next-line react/incompatible-library -- the React compiler is not used
  const list = useVirtualizer({
    count,
    getScrollElement: () => element,
    estimateSize: () => ROW_PX,
    overscan: 4,
    scrollPaddingStart: ROW_PX,
    scrollPaddingEnd: ROW_PX,
    initialRect: { width: 0, height: GUESSED_PX },
    initialOffset: Math.max(Math.min(start * ROW_PX - 150, count * ROW_PX - GUESSED_PX), 0),
  });
  useEffect(() => {
    if (element && chosen !== undefined) list.scrollToIndex(chosen);
  }, [list, element, chosen]);
  const shown = list.getVirtualItems();
  const { at, ...state } = useItems(slices, shown[0]?.index ?? start, shown.at(-1)?.index);
  return {
    ...state,
    ref,
    height: list.getTotalSize(),
    rows: shown.map(({ index, start: top }) => ({
      index,
      item: at(index),
      style: { top, height: ROW_PX },
    })),
  };
}
