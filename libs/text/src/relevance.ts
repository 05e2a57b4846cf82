import { terms } from './terms.js';

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

/** Each document's BM25 score. It is 0 exactly when the document has none of the query's terms. */
export function scoreByRelevance(query: string, documents: string[]): number[] {
  return scoreEach([query], documents)[0] ?? [];
}

/** Each document's score for the query that it suits best, as a share of that query's top score. */
export function scoreByQueries(queries: readonly string[], documents: string[]): number[] {
  const asked = queries.map(terms);
  const score = scoreTerms(termsOfEach(documents), asked.flat());
  const best = documents.map(() => 0);
  for (const query of asked) {
    const scores = score(query);
    const top = scores.reduce((most, one) => Math.max(most, one), Number.MIN_VALUE);
    scores.forEach((one, at) => (best[at] = Math.max(best[at] ?? 0, one / top)));
  }
  return best;
}

/** One list of scores for each query. The documents are read once, which is most of the work. */
export function scoreEach(queries: readonly string[], documents: string[]): number[][] {
  const asked = queries.map(terms);
  return asked.map(scoreTerms(termsOfEach(documents), asked.flat()));
}

function* termsOfEach(documents: readonly string[]): Generator<string[]> {
  for (const document of documents) yield terms(document);
}

/** Indexes documents, given as their terms, for any number of queries made of `wanted` terms. */
export function scoreTerms(
  documents: Iterable<readonly string[]>,
  wanted: Iterable<string>,
): (query: readonly string[]) => number[] {
  const holders = new Map<string, Map<number, number>>();
  for (const term of wanted) if (!holders.has(term)) holders.set(term, new Map());
  const lengths: number[] = [];
  for (const document of documents) {
    const at = lengths.push(document.length) - 1;
    for (const term of document) {
      const counts = holders.get(term);
      counts?.set(at, (counts.get(at) ?? 0) + 1);
    }
  }
  const meanLength = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  const dampings = lengths.map(
    (length) => SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * length) / meanLength),
  );

  return (query) => {
    const scores = lengths.map(() => 0);
    for (const term of new Set(query)) {
      const counts = holders.get(term) ?? new Map<number, number>();
      const rarity = Math.log(1 + (lengths.length - counts.size + 0.5) / (counts.size + 0.5));
      counts.forEach((count, at) => {
        const gain = (rarity * count * (SATURATION + 1)) / (count + (dampings[at] ?? 0));
        scores[at] = (scores[at] ?? 0) + gain;
      });
    }
    return scores;
  };
}

/** The few items with the highest scores, best first, and of equal ones the earlier. */
export function bestScored<Item>(
  items: readonly Item[],
  scores: readonly number[],
  count: number,
): Item[] {
  const best: { item: Item; score: number }[] = [];
  items.forEach((item, at) => {
    const score = scores[at] ?? 0;
    if (score <= (best[count - 1]?.score ?? -Infinity)) return;
    best.splice(best.findLastIndex((one) => one.score >= score) + 1, 0, { item, score });
    best.splice(count);
  });
  return best.map(({ item }) => item);
}
