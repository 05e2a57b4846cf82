import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { estimateTokens } from '#text';
import { card } from '../../../../test/support/cards.js';
import { toBuckets, TOKENS_PER_CARD } from './buckets.js';

const excerpts = fc
  .array(fc.integer({ min: 1, max: 40 }), { maxLength: 120, size: 'max' })
  .map((sizes) => sizes.map((words, index) => card(index, { text: 'word '.repeat(words) })));

describe('Buckets', () => {
  it('hold every sentence once, in order, and each fits a call', () => {
    const property = fc.property(excerpts, fc.integer({ min: 150, max: 4000 }), (all, tokens) => {
      const buckets = toBuckets(all, tokens);
      expect(buckets.flat()).toEqual(all);
      for (const bucket of buckets) {
        const size = bucket.reduce((sum, { text }) => sum + estimateTokens(text), 0);
        expect(size + bucket.length * TOKENS_PER_CARD).toBeLessThanOrEqual(tokens);
        expect(bucket.length).toBeLessThanOrEqual(25);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('are one when there is no limit', () => {
    const all = Array.from({ length: 60 }, (_, index) => card(index));
    expect(toBuckets(all, Infinity)).toEqual([all]);
  });
});
