import { trimSpan, type Span } from './sentence-ends.js';

export const LONGEST_SENTENCE = 600;

// From the best place to cut to the worst.
const PAUSES = [/[;；]\s|；|[.!?]\s/g, /:\s|：|\s[—–]\s/g, /,\s|，/g, /[\s、]/g];

/** Cuts a span that is too long to quote into ones that are not. */
export function splitRunOn(text: string, { start, end }: Span): Span[] {
  const pieces: Span[] = [];
  let from = start;
  while (end - from > LONGEST_SENTENCE) {
    const to = from + bestCut(text.slice(from, from + LONGEST_SENTENCE));
    pieces.push({ start: from, end: to });
    from = to;
  }
  pieces.push({ start: from, end });
  return pieces.map((piece) => trimSpan(text, piece)).filter((piece) => piece.end > piece.start);
}

function bestCut(window: string): number {
  for (const pause of PAUSES) {
    const last = [...window.matchAll(pause)].at(-1);
    if (last && last.index > window.length / 4) return last.index + last[0].length;
  }
  return /[\ud800-\udbff]$/.test(window) ? window.length - 1 : window.length;
}
