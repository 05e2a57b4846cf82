import { setImmediate as nextTurn } from 'node:timers/promises';
import { readSentences } from '#text';
import type { Tool } from '#tools';
import type { Excerpt, Source } from '../evidence.js';
import { selectSentences, type ReadSource } from './select-sentences.js';

export interface SourceSearch {
  readonly query: string;
  readonly maxCharacters: number;
  /** The sources' content hashes, so that a result is reused only for the same sources. */
  readonly sources: readonly string[];
}

export function searchSources(sources: readonly Source[]): Tool<SourceSearch, Excerpt[]> {
  return {
    name: 'search_sources',
    async call({ query, maxCharacters }, signal) {
      const read: ReadSource[] = [];
      for (const source of sources) {
        read.push({ ...source, sentences: readSentences(source.text) });
        // Requests are served between one source and the next.
        await nextTurn(undefined, { signal });
      }
      return selectSentences(query, read, maxCharacters);
    },
  };
}
