import type { Chunk } from './chunk.js';
import { CUTTERS, split, tokensIn, type Span } from './split.js';

/** A chunk with all that a hit says of it. */
export interface Passage extends Chunk {
  readonly documentId: string;
  readonly baseId: string;
  readonly title: string;
  readonly chunk: number;
  readonly text: string;
}

/** What a passage is about but may not say itself. */
export function contextOf({ title, heading, tableHeader }: Passage): string {
  const lines = [heading?.startsWith(title) ? '' : title, heading, tableHeader];
  return lines.filter(Boolean).join('\n');
}

export function withContext(passage: Passage, text: string = passage.text): string {
  return `${contextOf(passage)}\n${text}`.trim().toWellFormed();
}

/** About 300 characters of English: a sentence or two. */
const WINDOW_TOKENS = 100;

/**
 * The texts that are embedded for a passage. One vector for all of it would blur its facts together,
 * and many a model reads only its start.
 */
export function windowsOf(passage: Passage): string[] {
  const { text } = passage;
  const windows: Span[] = [];
  for (const piece of split(
    text,
    { start: 0, end: text.length },
    CUTTERS.prose,
    2 * WINDOW_TOKENS,
  )) {
    const joined = { start: windows.at(-1)?.start ?? piece.start, end: piece.end };
    if (tokensIn(text, joined) <= WINDOW_TOKENS) windows.splice(-1, 1, joined);
    else windows.push(piece);
  }
  return windows.map(({ start, end }) => withContext(passage, text.slice(start, end)));
}
