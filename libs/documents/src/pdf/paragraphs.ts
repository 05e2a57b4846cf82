import { commonest, isSameSize, isUnder, overlapX, overlapY, type Line } from './geometry.js';
import { BULLET, CHINESE_NUMBER, endsSentence, endsWide, NUMBER, startsWide } from './words.js';

export interface Placed extends Line {
  readonly page: number;
  /** How far it ends from the right edge of its column. */
  readonly room: number;
}

/** Finds the right edge of each line's column. `pageEdge` is the text's in the whole document. */
export function place(line: Line, lines: readonly Line[], page: number, pageEdge: number): Placed {
  const near = lines.filter((other) => Math.abs(other.bottom - line.bottom) < 8 * line.size);
  const column = near.filter(
    (other) =>
      Math.abs(other.left - line.left) < 3 * line.size &&
      isSameSize(line.size, other.size) &&
      Math.abs(other.bottom - line.bottom) < 4 * line.size,
  );
  const widest = Math.max(line.right, ...column.map(({ right }) => right));
  // Chinese lines all reach the edge, and ragged ones come within a word of it.
  const slack = endsWide(line.text) ? 0.6 : 3;
  const reaching = near.filter(
    (other) => overlapX(line, other) > 0 && Math.abs(other.right - widest) < slack * line.size,
  );
  const hasNeighbour = near.some(
    (other) =>
      other.left > widest &&
      other.right - other.left > 9 * line.size &&
      overlapY(line, other) > -3 * line.size,
  );
  // The longest of a few short lines marks no edge.
  const isEdge = (hasNeighbour || reaching.length >= 3) && widest - line.left > 9 * line.size;
  return { ...line, page, room: (isEdge ? widest : Math.max(widest, pageEdge)) - line.right };
}

/** The usual distance between the lines of a paragraph, as a multiple of the type's size. */
export function usualLeading(lines: readonly Placed[]): number {
  const steps = lines.flatMap((line, at) => {
    const next = lines[at + 1];
    if (!next || !isUnder(line, next, 3) || !isFull(line, next) || endsSentence(line.text))
      return [];
    return [[Math.round(((next.bottom - line.bottom) / line.size) * 20) / 20, 1] as const];
  });
  return commonest(steps) ?? 1.3;
}

/** Whether the next line's first word would not have fitted on this one. */
function isFull(line: Placed, next: Line): boolean {
  const word = /^[!-~]+/.exec(next.text)?.[0].length ?? 0;
  return line.room < (startsWide(next.text) ? 2.5 : 0.6 * word + 2) * line.size;
}

export function continues(line: Placed, next: Placed, isFirst: boolean, leading: number): boolean {
  if (!isSameSize(line.size, next.size) || BULLET.test(next.text)) return false;
  if (CHINESE_NUMBER.test(next.text) || /\.{4} ?\d+$|(?:\. ){4}\d+$/.test(line.text)) return false;
  const hasEnded = endsSentence(line.text);
  const isLowerCase = /^\p{Ll}/u.test(next.text) && !NUMBER.test(next.text);
  const isNewColumn =
    next.page !== line.page || (next.bottom < line.bottom && next.left > line.right);
  if (!isNewColumn && !isUnder(line, next, Math.max(2.2, 1.3 * leading))) return false;
  if (isLowerCase && !hasEnded && (isFull(line, next) || line.right - line.left > 12 * line.size))
    return true;
  if (!isFull(line, next) || (line.isBold !== next.isBold && (isFirst ? line.isBold : hasEnded)))
    return false;
  if (NUMBER.test(next.text) && (hasEnded || next.left < line.left - 1 || NUMBER.test(line.text)))
    return false;
  if (!hasEnded) return true;

  const hangs = isFirst && (BULLET.test(line.text) || NUMBER.test(line.text));
  const isIndented = next.left > line.left + 0.6 * line.size && !hangs;
  return !isNewColumn && !isIndented && isUnder(line, next, 1.15 * leading);
}
