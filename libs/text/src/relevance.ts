import { terms } from './terms.js';

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

/** Each document's BM25 score. It is 0 exactly when the document has none of the query's terms. */
export function scoreByRelevance(query: string, documents: string[]): number[] {
  const wanted = new Set(terms(query));
  if (wanted.size === 0) return documents.map(() => 0);

  const counted = documents.map((document) => {
    const all = terms(document);
    return { length: all.length, counts: tally(all.filter((term) => wanted.has(term))) };
  });
  const holders = tally(counted.flatMap(({ counts }) => [...counts.keys()]));
  const meanLength = counted.reduce((sum, { length }) => sum + length, 0) / counted.length;

  return counted.map(({ length, counts }) => {
    const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * length) / meanLength);
    let score = 0;
    for (const [term, count] of counts) {
      const held = holders.get(term) ?? 0;
      const rarity = Math.log(1 + (counted.length - held + 0.5) / (held + 0.5));
      score += (rarity * count * (SATURATION + 1)) / (count + damping);
    }
    return score;
  });
}

function tally(items: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
