import type { Chunk } from './chunk.js';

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
