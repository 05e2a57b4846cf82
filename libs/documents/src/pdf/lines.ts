import { around, overlapY, runsOf, usualSize, type Line } from './geometry.js';
import { BULLET, endsWide, NUMBER, startsWide, unspread } from './words.js';

// Raised text is held between these until the page's notes are known. No run has a control in it.
const [RAISE, LOWER] = ['\u0001', '\u0002'];
export const RAISED = new RegExp(`${RAISE}([^${LOWER}]*)${LOWER}`, 'g');

/** A gap of more than this many times the type's size may be between cells or columns. */
const WIDE_GAP = 0.95;

const follows = (last: Line, next: Line): boolean =>
  overlapY(last, next) > 0.4 * Math.min(last.size, next.size) && next.left > last.left - last.size;

/** Runs as whole lines. */
export const toLines = (runs: readonly Line[]): Line[] => runsOf(runs, follows).map(merge);

/** Runs as lines that are cut at wide gaps. */
export function toFragments(runs: readonly Line[]): Line[] {
  return runsOf(runs, (last, next, group) => {
    const gap = (next.left - last.right) / Math.max(last.size, next.size);
    const label = `${last.text} `;
    const isLabel =
      group.length === 1 && (BULLET.exec(label) ?? NUMBER.exec(label))?.[0].trim() === last.text;
    return follows(last, next) && gap < (isLabel ? 3 : WIDE_GAP);
  }).map(merge);
}

function merge(runs: readonly Line[]): Line {
  const size = usualSize(runs);
  const bottom = runs.find((run) => Math.abs(run.size - size) < 0.2)?.bottom ?? 0;
  const pieces = runs.map((run, index) => {
    const last = runs[index - 1];
    const isRaised = run.size < 0.9 * size && run.bottom < bottom - 0.15 * size;
    if (isRaised) return RAISE + run.text.trim() + LOWER;
    const least = last && endsWide(last.text) && startsWide(run.text) ? 0.3 : 0.13;
    return last && run.left - last.right > least * size ? ` ${run.text}` : run.text;
  });
  return {
    ...around(runs),
    top: bottom - size,
    bottom,
    size,
    text: unspread(
      pieces
        .join('')
        .replaceAll(LOWER + RAISE, '')
        .replace(/\s+/g, ' ')
        .trim(),
    ),
    isBold:
      runs.every(({ isBold, text }) => isBold || !/\p{L}/u.test(text)) &&
      runs.some(({ isBold }) => isBold),
  };
}
