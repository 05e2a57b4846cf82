import { z } from 'zod';
import { coverage, readSubject } from '#research';
import { terms } from '#text';
import type { Contract, Implementation } from '#tools';
import { slots } from '../slots.js';

const Input = z.object({
  topics: z.array(z.string()),
  /** The hash of the research, so that a result is reused only for the same cards. */
  research: z.string(),
});
const Found = z.array(
  z.object({ topic: z.string(), cards: z.array(z.object({ id: z.string(), text: z.string() })) }),
);
type Input = z.infer<typeof Input>;
type Found = z.infer<typeof Found>;

const MOST_CARDS = 3;

/** The cards that bear on each topic. */
export const readResearch: Contract<Input, Found> = {
  name: 'read_research',
  input: Input,
  result: Found,
};

export const matchCards: Implementation<Input, Found> = {
  reach: 'none',
  async call({ topics }, context) {
    const cards = (context.read(slots.research)?.cards ?? []).map(({ id, heading, text }) => ({
      card: { id, text },
      known: new Set(terms(`${heading ?? ''}\n${text}`)),
    }));
    return topics.map((topic) => {
      const { keywords } = readSubject(topic);
      const matching = cards
        .map(({ card, known }) => ({ card, covered: coverage(keywords, known) }))
        .filter(({ covered }) => covered >= 0.5)
        .sort((a, b) => b.covered - a.covered);
      return { topic, cards: matching.slice(0, MOST_CARDS).map(({ card }) => card) };
    });
  },
};
