import { detectLanguage, oneLine, scoreByRelevance, shortened, terms } from '#text';
import type { Passage } from '#tools';
import type { WebResult } from '#web';
import { coverage, readSubject } from './subject.js';

/** Something that a search found, and that may become a source. */
export interface Lead<Found = Passage | WebResult> {
  readonly key: string;
  /** The document or page that it is part of. */
  readonly group: string;
  readonly heading: string;
  readonly text: string;
  readonly isFoundByMeaning: boolean;
  readonly found: Found;
}

const LEAST_COVERAGE = 1 / 3;
const SNIPPET_CHARACTERS = 350;

const ADDRESS = /\]\([^)\]\s]*\)|(?:\b[a-z]{2,8}:\/\/|\bwww\.)[\x21-\x7e]+/gi;

export const withoutUrls = (text: string): string => oneLine(text.replace(ADDRESS, ' '));

export const asQuery = (text: string): string => shortened(withoutUrls(text), 200);

export const passageLead = (found: Passage): Lead<Passage> => ({
  key: `${found.documentId}@${found.start}`,
  group: found.documentId,
  heading: withoutUrls([found.title, found.heading].filter(Boolean).join(' > ')),
  text: withoutUrls(found.text),
  isFoundByMeaning: found.scores.dense !== null,
  found,
});

export const pageLead = (found: WebResult): Lead<WebResult> => ({
  key: found.url,
  group: found.url,
  heading: withoutUrls(found.title),
  text: withoutUrls(found.snippet),
  isFoundByMeaning: false,
  found,
});

/** Drops what shares only a stray word with the query. Where words cannot tell, an agent decides. */
export function mayAnswer(query: string, { heading, text, isFoundByMeaning }: Lead): boolean {
  const words = `${heading}\n${text}`;
  return (
    isFoundByMeaning ||
    detectLanguage(words) !== detectLanguage(query) ||
    coverage(readSubject(query).keywords, new Set(terms(words))) >= LEAST_COVERAGE
  );
}

/** Each list's first, then each one's second and so on, so that every query has its turn. */
export function inTurns<One extends Lead>(lists: readonly (readonly One[])[]): One[] {
  const ranked = lists.flatMap((list) => [...list.entries()]).sort(([a], [b]) => a - b);
  return [...new Map(ranked.map(([, lead]) => [lead.key, lead])).values()];
}

/** From the sentence that best matches, since a passage may be on the subject only at its end. */
export function snippetOf(text: string, queries: readonly string[]): string {
  if (text.length <= SNIPPET_CHARACTERS) return text;
  const sentences = text.split(/(?<=[.!?] |[。！？])/);
  const scores = scoreByRelevance(queries.join('\n'), sentences);
  const rest = sentences.slice(scores.indexOf(Math.max(...scores)));
  return shortened(rest.join(''), SNIPPET_CHARACTERS);
}

/** With a range, what states no date is outside it. */
export function isInRange(
  date: string | null,
  { from, to }: { from: string | null; to: string | null },
): boolean {
  if (from === null && to === null) return true;
  return date !== null && date >= (from ?? date) && date <= (to ?? date);
}
