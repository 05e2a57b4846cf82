import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { estimateTokens } from '#text';
import { card } from '../../../../test/support/cards.js';
import { toTopics } from './topics.js';

const text = fc.constantFrom(
  'The new wall is 3 metres higher than the old one.',
  '茶园在2023年产茶180吨。',
);
const material = fc
  .tuple(fc.integer({ min: 1, max: 400 }), fc.integer({ min: 1, max: 9 }), text)
  .map(([length, perParagraph, text]) =>
    Array.from({ length }, (_, index) =>
      card(index, { text, paragraph: Math.floor(index / perParagraph) }),
    ),
  );

describe('Topics', () => {
  it('hold every card once, in order, within the room, and are enough for the sections', () => {
    const room = fc.integer({ min: 1000, max: 8000 });
    const property = fc.property(
      material,
      fc.integer({ min: 1, max: 15 }),
      room,
      (cards, sections, tokens) => {
        const topics = toTopics(
          cards,
          { minSections: sections, maxSections: sections + 1 },
          tokens,
        );
        expect(topics.flatMap((topic) => topic.cards)).toEqual(cards);
        expect(topics.length).toBeGreaterThanOrEqual(Math.min(sections, cards.length));
        const shown = topics.map(({ preview }, index) => `${index + 1}. ${preview}`).join('\n');
        expect(estimateTokens(shown)).toBeLessThanOrEqual(tokens);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
