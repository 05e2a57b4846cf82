import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { bestScored, scoreByRelevance } from './relevance.js';

describe('scoreByRelevance', () => {
  it('prefers a rare term, then a short document, and gives 0 for no match', () => {
    const documents = ['seal rock', 'tide rock', 'tide rock sand weed', 'ferry'];
    const [rare = 0, short = 0, long = 0, none] = scoreByRelevance('seals and tides', documents);
    expect(rare).toBeGreaterThan(short);
    expect(short).toBeGreaterThan(long);
    expect(long).toBeGreaterThan(0);
    expect(none).toBe(0);
  });

  it('copes with nothing to match', () => {
    expect(scoreByRelevance('the', ['the tide'])).toEqual([0]);
    expect(scoreByRelevance('tide', ['', ''])).toEqual([0, 0]);
  });
});

describe('bestScored', () => {
  it('gives the start of a stable sort', () => {
    const property = fc.property(fc.array(fc.nat(5)), fc.nat(8), (scores, count) => {
      const places = [...scores.keys()];
      const sorted = places.toSorted((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
      expect(bestScored(places, scores, count)).toEqual(sorted.slice(0, count));
    });
    fc.assert(property, { seed: 1 });
  });
});
