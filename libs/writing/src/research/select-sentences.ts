import { scoreByQueries, type Sentence } from '#text';
import type { Excerpt } from '../evidence.js';

export interface ReadSource {
  id: string;
  title: string;
  text: string;
  sentences: Sentence[];
}

/** A paragraph, or part of a long one: what is taken or left as a whole. */
interface Passage {
  source: ReadSource;
  sentences: Sentence[];
  /** How many characters of its source come before it. */
  depth: number;
  /** How many parts of its paragraph come before it. */
  part: number;
}

const LONGEST_PASSAGE = 1200;
const SHORTEST_WORTH_TAKING = 5;
const LONGEST_CAPTION = 120;

/** The best paragraphs for some queries, in source order, with at most `maxCharacters` of `text`. */
export function selectSentences(
  queries: readonly string[],
  sources: ReadSource[],
  maxCharacters: number,
): Excerpt[] {
  const longest = Math.min(LONGEST_PASSAGE, maxCharacters / 3);
  const passages = sources.flatMap((source) => toPassages(source, longest));
  const scores = scoreByQueries(queries, passages.map(searchable));
  // Ties, which include all unmatched passages, go by depth, so that the sources take turns.
  const ranked = passages
    .map((passage, index) => {
      // Each further part of a long paragraph counts for less, so that others get their turn.
      return { ...passage, score: (scores[index] ?? 0) / (1 + passage.part) };
    })
    .sort((a, b) => b.score - a.score || a.depth - b.depth);

  const seen = new Set<string>();
  const taken = new Set<Sentence>();
  let room = maxCharacters;
  for (const { sentences } of ranked) {
    if (room < SHORTEST_WORTH_TAKING) break;
    const fresh = sentences.filter(
      ({ text }, index) =>
        !seen.has(gist(text)) && sentences.findIndex((other) => other.text === text) === index,
    );
    const size = fresh.reduce((sum, { text }) => sum + text.length, 0);
    if (size > room) continue;
    room -= size;
    for (const sentence of fresh) {
      seen.add(gist(sentence.text));
      taken.add(sentence);
    }
  }

  return sources.flatMap((source) =>
    source.sentences
      .filter((sentence) => taken.delete(sentence))
      .map(({ start, end, text, heading, paragraph }) => ({
        sourceId: source.id,
        start,
        quote: source.text.slice(start, end),
        text,
        heading,
        paragraph,
        caption: source.text.slice(start, end).includes('|')
          ? captionOf(source, paragraph)
          : undefined,
      })),
  );
}

/** The same sentence in another source differs at most in case, spacing and punctuation. */
const gist = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s|\p{P}(?!\d)/gu, '');

function captionOf({ sentences }: ReadSource, paragraph: number): string | undefined {
  const above = sentences.findLast((sentence) => sentence.paragraph === paragraph - 1)?.text;
  return above !== undefined && above.length <= LONGEST_CAPTION ? above : undefined;
}

function toPassages(source: ReadSource, longest: number): Passage[] {
  const passages: Passage[] = [];
  let depth = 0;
  for (const sentence of source.sentences) {
    const last = passages.at(-1);
    const previous = last?.sentences.at(-1);
    // A lead-in is no use without the list that follows it.
    const continues =
      previous?.paragraph === sentence.paragraph || /[:：]$/.test(previous?.text ?? '');
    if (last && continues && depth + sentence.text.length - last.depth <= longest)
      last.sentences.push(sentence);
    else
      passages.push({
        source,
        sentences: [sentence],
        depth,
        part: last && continues ? last.part + 1 : 0,
      });
    depth += sentence.text.length;
  }
  return passages;
}

function searchable({ source, sentences }: Passage): string {
  return [source.title, sentences[0]?.heading ?? '', ...sentences.map(({ text }) => text)].join(
    '\n',
  );
}
