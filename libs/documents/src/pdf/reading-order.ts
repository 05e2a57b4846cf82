import { around, isTable, isUnder, overlapX, overlapY, runsOf } from './geometry.js';
import type { Box, Line, Table } from './geometry.js';

/** Ordering compares every block with every other. A page with more is a map or a chart. */
const MAX_BLOCKS = 400;

/**
 * Most programs draw text in the order in which it is read, so that order stands unless the layout
 * contradicts it: a block comes after those above it, and after those beside it on the left.
 */
export function inReadingOrder(parts: readonly (Line | Table)[]): (Line | Table)[] {
  const blocks = runsOf(
    parts,
    (a, b) => !isTable(a) && !isTable(b) && isUnder(a, b, 2) && isAsWide(a, b),
  ).map((members) => ({ ...around(members), members }));
  if (blocks.length > MAX_BLOCKS) return [...parts];

  const waiting = new Map(
    blocks.map((block) => [block, blocks.filter((other) => precedes(other, block))]),
  );
  const ordered: (Line | Table)[] = [];
  const place = (block: (typeof blocks)[number]): void => {
    const earlier = waiting.get(block);
    if (!earlier) return;
    waiting.delete(block);
    earlier.forEach(place);
    ordered.push(...block.members);
  };
  blocks.forEach(place);
  return ordered;
}

// A line that runs across two columns is not in the block of the one under it.
const isAsWide = (a: Line, b: Line): boolean =>
  Math.min(a.right - a.left, b.right - b.left) > 0.6 * Math.max(a.right - a.left, b.right - b.left);

function precedes(a: Box, b: Box): boolean {
  if (overlapX(a, b) > 0) return a.bottom <= b.top + 1;
  return a.right <= b.left && overlapY(a, b) > 0 && a !== b;
}
