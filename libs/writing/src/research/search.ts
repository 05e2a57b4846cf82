import { readSentences } from '#text';
import type { Excerpt, Source } from '../evidence.js';
import { selectSentences } from './select-sentences.js';

export interface Search {
  readonly queries: readonly string[];
  readonly maxCharacters: number;
  readonly sources: readonly Source[];
}

export function search({ queries, maxCharacters, sources }: Search): Excerpt[] {
  const read = sources.map((source) => ({ ...source, sentences: readSentences(source.text) }));
  return selectSentences(queries, read, maxCharacters);
}
