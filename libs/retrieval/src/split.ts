import { estimateTokens, findSentences } from '#text';

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The offsets at which a text may be cut. */
type Cutter = (text: string) => number[];

const after =
  (pattern: RegExp): Cutter =>
  (text) =>
    Array.from(text.matchAll(pattern), (match) => match.index + match[0].length);

const sentences: Cutter = (text) => findSentences(text).map(({ start }) => start);
const lines = after(/\r\n?|\n/g);
const clauses = after(/[,;:]\s|[，；：、]/g);
const words = after(/\s(?=\S)/g);
const characters = after(/\P{M}\p{M}{0,8}(?:\P{M}\p{M}{0,8}){0,3}|\p{M}{1,16}/gu);

/** From the best place to cut to the worst. */
export const CUTTERS = {
  prose: [sentences, lines, clauses, words, characters],
  lines: [lines, sentences, clauses, words, characters],
};

/** Cuts a span at the first kind of place, and each piece that is still too large at the next. */
export function split(
  text: string,
  span: Span,
  [cutter, ...finer]: readonly Cutter[],
  mostTokens: number,
): Span[] {
  if (!cutter) return [span];
  const cuts = cutter(text.slice(span.start, span.end)).map((offset) => span.start + offset);
  const starts = [span.start, ...cuts.filter((at) => at > span.start && at < span.end)];
  return starts.flatMap((start, index) => {
    const piece = { start, end: starts[index + 1] ?? span.end };
    return tokensIn(text, piece) > mostTokens ? split(text, piece, finer, mostTokens) : piece;
  });
}

export function tokensIn(text: string, { start, end }: Span): number {
  return estimateTokens(text.slice(start, end));
}
