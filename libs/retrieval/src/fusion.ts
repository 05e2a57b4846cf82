import type { Scored } from './contract.js';
import type { WordScore } from './score-words.js';

export interface Fused extends Scored {
  readonly lexical: number | null;
  readonly dense: number | null;
}

/** Smaller than the customary 60, under which two middling ranks beat a clear first. */
const RANK_OFFSET = 20;
const DENSE_WEIGHT = 0.375;

/**
 * Reciprocal rank fusion, where a vote by words grows with how much of the query its chunk holds.
 * Equal votes would let a stray number in a question in another language outrank its meaning, and
 * a vague likeness outrank an exact match. Both lists are best first.
 */
export function fuse(lexical: readonly (Scored & WordScore)[], dense: readonly Scored[]): Fused[] {
  const fused = new Map<string, Fused>();
  for (const [rank, { key, score, coverage }] of lexical.entries()) {
    const vote = Math.sqrt(coverage) / (RANK_OFFSET + rank);
    fused.set(key, { key, score: vote, lexical: score, dense: null });
  }
  for (const [rank, { key, score }] of dense.entries()) {
    const { score: vote = 0, lexical: own = null } = fused.get(key) ?? {};
    const total = vote + DENSE_WEIGHT / (RANK_OFFSET + rank);
    fused.set(key, { key, score: total, lexical: own, dense: score });
  }
  return [...fused.values()].sort((a, b) => b.score - a.score);
}
