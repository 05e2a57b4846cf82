import { inTurns, type Stage } from '#engine';
import { madeFrom, required } from '#tasks';
import { bestScored, scoreTerms, terms } from '#text';
import { bearingCards } from '../draft/attach-citations.js';
import { recite, sentencesOf } from '../draft/sentences.js';
import type { Card } from '../evidence.js';
import { cardsOf, slots, writtenSections } from '../slots.js';
import { count } from '../wording.js';

const CANDIDATES = 8;

/** By sentence, the cards that bear it out. */
async function evidenceFor(
  sentences: readonly string[],
  cards: readonly Card[],
): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>();
  const held = await inTurns(cards, ({ text }) => terms(text));
  const asked = await inTurns(sentences, (plain) => ({ plain, own: terms(plain) }));
  const score = scoreTerms(
    held,
    asked.flatMap(({ own }) => own),
  );
  await inTurns(asked, ({ plain, own }) => {
    const ids = bearingCards(plain, bestScored(cards, score(own), CANDIDATES));
    if (ids) found.set(plain, ids);
  });
  return found;
}

/** Cites the sources in a person's draft, by program. It changes no word, and no citation that holds. */
export const cite: Stage = {
  status: 'researching',
  async work(run) {
    const { task } = run;
    const [cards, sections, research] = [
      cardsOf(task),
      writtenSections(task),
      required(task, slots.research),
    ];
    const isBare = ({ cites }: { cites: readonly string[] }): boolean =>
      !cites.some((id) => cards.has(id));
    const bare = sections.flatMap(({ text }) => sentencesOf(text.content).filter(isBare));
    const found = await evidenceFor(
      bare.map(({ plain }) => plain),
      [...cards.values()],
    );
    const cited = sections.flatMap(({ id, text }) => {
      const content = recite(text.content, (one) =>
        isBare(one) ? found.get(one.plain) : undefined,
      );
      return content === text.content
        ? []
        : { slot: slots.section(id), content, by: 'research', from: [] };
    });
    run.saveTogether([
      ...cited,
      { slot: slots.cited, content: found.size, by: 'research', from: madeFrom(research) },
    ]);
    return `Found evidence for ${found.size} of ${count(bare.length, 'uncited sentence')}`;
  },
};
