import { isCharacter } from './words.js';

export interface Statistics {
  readonly chunks: number;
  readonly meanLength: number;
  /** How many chunks hold each of the query's terms. */
  readonly holders: ReadonlyMap<string, number>;
}

export interface WordScore {
  readonly score: number;
  /** How much of the query the chunk holds, from 0 to 1, with rare terms counting for more. */
  readonly coverage: number;
}

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;
/** A Chinese character is in two pairs already. */
const CHARACTER_WEIGHT = 0.3;

/**
 * BM25, plus the weight of the query's terms in the best single sentence: words that occur together
 * are more likely to be about the question than the same words scattered over a passage.
 */
export function wordScorer(statistics: Statistics): (parts: string[][]) => WordScore {
  const { chunks, meanLength, holders } = statistics;
  const rarities = new Map<string, number>();
  for (const [term, held] of holders) {
    const rarity = Math.log(1 + (Math.max(chunks - held, 0) + 0.5) / (held + 0.5));
    rarities.set(term, isCharacter(term) ? rarity * CHARACTER_WEIGHT : rarity);
  }
  const weightOf = (terms: Iterable<string>): number =>
    [...terms].reduce((sum, term) => sum + (rarities.get(term) ?? 0), 0);
  const whole = weightOf(rarities.keys());

  return (parts) => {
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    const matches = parts.map((part) => part.filter((term) => rarities.has(term)));
    const counts = new Map<string, number>();
    for (const term of matches.flat()) counts.set(term, (counts.get(term) ?? 0) + 1);

    const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * length) / meanLength);
    let bm25 = 0;
    for (const [term, count] of counts) {
      bm25 += ((rarities.get(term) ?? 0) * count * (SATURATION + 1)) / (count + damping);
    }
    // The title and headings apply to every sentence.
    const [context = [], ...sentences] = matches;
    const best = Math.max(0, ...sentences.map((own) => weightOf(new Set([...context, ...own]))));
    return { score: bm25 + best, coverage: weightOf(counts.keys()) / whole };
  };
}
