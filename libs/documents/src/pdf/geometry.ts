import type { PlainTable } from '../grid.js';

/** In points, from the top left of the page as it is read. */
export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Text on one baseline. `bottom` is that baseline. */
export interface Line extends Box {
  readonly text: string;
  readonly size: number;
  readonly isBold: boolean;
}

export interface Table extends Box {
  readonly sections: PlainTable[];
}

export const isTable = (part: object): part is Table => 'sections' in part;

export const reaching = (box: Box, to: Box): Box => ({
  left: Math.min(box.left, to.left),
  right: Math.max(box.right, to.right),
  top: Math.min(box.top, to.top),
  bottom: Math.max(box.bottom, to.bottom),
});

const NOWHERE: Box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };

export const around = (boxes: readonly Box[]): Box => boxes.reduce(reaching, NOWHERE);

/** How much width two boxes share. Negative for the gap between them. */
export const overlapX = (a: Box, b: Box): number =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left);

export const overlapY = (a: Box, b: Box): number =>
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export const isSameSize = (a: number, b: number): boolean => Math.abs(a - b) < 0.07 * a;

/** Whether `next` is under `line`, by at most so many times its size. */
export function isUnder(line: Line, next: Line, most: number): boolean {
  const drop = next.bottom - line.bottom;
  return drop > 0.5 * line.size && drop <= most * line.size && overlapX(line, next) > -line.size;
}

/** Cuts a list wherever an item does not go with the group before it. */
export function runsOf<T>(
  items: readonly T[],
  joins: (last: T, next: T, group: T[]) => boolean,
): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    if (group && last !== undefined && joins(last, item, group)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** The value with the most weight. */
export function commonest<T>(weighted: Iterable<readonly [T, number]>): T | undefined {
  const totals = new Map<T, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort(([, a], [, b]) => b - a)[0]?.[0];
}

export const usualSize = (lines: readonly Line[]): number =>
  commonest(lines.map(({ size, text }) => [Math.round(size * 4) / 4, text.length])) ?? 10;
