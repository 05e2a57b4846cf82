import { latest, required, type Edit, type Task } from '#tasks';
import { hashValue } from '#text';
import { sentencesOf } from '../draft/sentences.js';
import { assignmentOf, cardsOf, pick, slots, writtenSections, type Original } from '../slots.js';

type Link = Pick<Original, 'taskId' | 'edition' | 'family'>;

/** Cards go by their words, since the two tasks number those that they add later differently. */
const cardKey = ({ quote }: { quote: string }): string => hashValue(quote);

/** What a derived task keeps of a published one. */
export function originalOf(task: Task, link: Link): Original {
  const cards = cardsOf(task);
  const sentences = writtenSections(task)
    .flatMap(({ text }) => sentencesOf(text.content))
    .map(({ plain, cites }) => ({ text: plain, cards: pick(cards, cites).map(cardKey) }));
  const { title } = required(task, slots.plan).content;
  return { ...link, title, language: assignmentOf(task).language, sentences };
}

export const originalIn = (task: Task): Original | undefined =>
  latest(task, slots.original)?.content;

/** Has a derived task checked against a correction of its original from now on. Null if it is. */
export function followCorrection(task: Task, taskId: string, correction: Task): Edit | null {
  const { edition, family, taskId: present } = required(task, slots.original).content;
  if (present === taskId) return null;
  return {
    summary: `Its original was corrected by the task ${taskId}`,
    changes: [
      { slot: slots.original, content: originalOf(correction, { taskId, edition, family }) },
    ],
  };
}

/** The original's sentences that cite any of these cards. */
export function counterparts(original: Original, cards: readonly { quote: string }[]): string[] {
  const keys = new Set(cards.map(cardKey));
  return original.sentences
    .filter((one) => one.cards.some((key) => keys.has(key)))
    .map(({ text }) => text);
}
