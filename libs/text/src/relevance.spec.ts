import { describe, expect, it } from '@jest/globals';
import { scoreByRelevance } from './relevance.js';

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
