import { estimateTokens } from '#text';
import type { Excerpt } from '../evidence.js';

/** More sentences than this and a small model stops reading them. */
export const MOST_SENTENCES = 25;
/** A sentence's number and heading in the prompt, and its card in the reply. */
export const TOKENS_PER_CARD = 20;

/** Splits excerpts, in order, into lots that one call can take. With no limit, they stay together. */
export function toBuckets<One extends Pick<Excerpt, 'heading' | 'text'>>(
  excerpts: readonly One[],
  tokens: number,
  largest = MOST_SENTENCES,
): One[][] {
  const evenSize = Math.ceil(excerpts.length / Math.ceil(excerpts.length / largest));
  const most = Number.isFinite(tokens) ? evenSize : Infinity;
  const buckets: One[][] = [];
  let used = 0;
  for (const excerpt of excerpts) {
    const size = estimateTokens(`${excerpt.heading ?? ''}${excerpt.text}`) + TOKENS_PER_CARD;
    const last = buckets.at(-1);
    if (last && last.length < most && used + size <= tokens) {
      last.push(excerpt);
      used += size;
    } else {
      buckets.push([excerpt]);
      used = size;
    }
  }
  return buckets;
}
