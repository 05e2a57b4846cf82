import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { card } from '../../../../test/support/cards.js';
import { pick } from '../slots.js';
import { numberCitations } from './citations.js';

const sources = ['1', '2'].map((id) => ({
  id,
  title: id,
  text: `${id}abcdefghijklmnopqrstuvwxyz`,
}));

const spans = fc.array(
  fc.record({ source: fc.constantFrom(...sources), start: fc.nat(19), length: fc.nat(6) }),
  { maxLength: 8 },
);
const cardMaps = spans.map((all) => {
  const cards = all.map(({ source, start, length }, index) =>
    card(index, {
      sourceId: source.id,
      start,
      quote: source.text.slice(start, start + length + 1),
      paragraph: Math.floor(start / 10),
    }),
  );
  return new Map(cards.map((one) => [one.id, one]));
});
const cited = fc.array(fc.nat(9).map((number) => `E${number}`));

describe('Citation numbers', () => {
  it('run from 1 in order of first use, with one reference each', () => {
    const property = fc.property(cardMaps, cited, (cards, ids) => {
      const { citations, numberOf } = numberCitations(ids, cards, sources);
      const used = [...new Set(ids.flatMap((id) => numberOf(id) ?? []))];
      expect(used).toEqual(citations.map((_, index) => index + 1));
      expect(citations.map(({ number }) => number)).toEqual(used);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("lead to a quote that holds the card's own span, and nowhere for a card that is gone", () => {
    const property = fc.property(cardMaps, cited, (cards, ids) => {
      const { citations, numberOf } = numberCitations(ids, cards, sources);
      for (const own of pick(cards, ids)) {
        const citation = citations.find(({ number }) => number === numberOf(own.id));
        expect(citation?.sourceId).toBe(own.sourceId);
        expect(citation?.quote).toContain(own.quote);
      }
      expect(ids.filter((id) => numberOf(id))).toEqual(ids.filter((id) => cards.has(id)));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
