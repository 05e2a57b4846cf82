import { bestScored, scoreEach } from '#text';
import { chunk, type Chunk } from './chunk.js';
import type { IndexedDocument } from './contract.js';

/** The `count` chunks of a text that best match each query, each once. It needs no index. */
export function closest(
  { text, pages }: Pick<IndexedDocument, 'text' | 'pages'>,
  queries: readonly string[],
  count: number,
): Chunk[] {
  const chunks = chunk(text, pages);
  const texts = chunks.map(({ start, end }) => text.slice(start, end));
  const best = scoreEach(queries, texts).flatMap((scores) => bestScored(chunks, scores, count));
  return [...new Set(best)];
}
