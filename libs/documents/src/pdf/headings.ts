import { isSameSize, isUnder, type Line } from './geometry.js';
import { BULLET, CHINESE_NUMBER } from './words.js';

const LONGEST = 160;

const isLarge = ({ size }: Line, bodySize: number): boolean => size > 1.14 * bodySize;

/** A title's lines are short and often centred, so the rule for paragraphs would part them. */
export const continuesHeading = (line: Line, next: Line, bodySize: number): boolean =>
  isLarge(line, bodySize) &&
  isSameSize(line.size, next.size) &&
  line.isBold === next.isBold &&
  isUnder(line, next, 1.6) &&
  !CHINESE_NUMBER.test(next.text) &&
  !/^\d+[. ]/.test(next.text) &&
  !/[.。]$/.test(line.text);

/** A higher rank for a greater heading, and null for a paragraph that is not one. */
export function rankOf(lines: readonly Line[], bodySize: number): number | null {
  const [first] = lines;
  const text = lines.map((line) => line.text).join(' ');
  if (!first || lines.length > 3 || text.length > LONGEST || !/\p{L}/u.test(text)) return null;
  if (BULLET.test(text) || /[.。,，;；]$|。|\.{4}|(?:\. ){4}/.test(text)) return null;
  if (
    isLarge(first, bodySize) &&
    (first.isBold || !/[:：]/.test(text) || first.size > 1.4 * bodySize)
  )
    return Math.round(first.size);
  if (lines.length > 1 || first.size < 0.95 * bodySize) return null;
  if (CHINESE_NUMBER.test(text) && text.length < 40 && !/，|：./.test(text))
    return /^[（(]/.test(text) ? 1 : 2;
  return first.isBold && text.length < 90 && !/[:：]/.test(text) ? 1 : null;
}
