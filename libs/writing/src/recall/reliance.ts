import type { Task } from '#tasks';
import { sentencesOf } from '../draft/sentences.js';
import { cardsOf, writtenSections } from '../slots.js';

export interface Reliance {
  readonly id: string;
  readonly heading: string;
  /** `number` counts from 1 in the section. */
  readonly sentences: { number: number; text: string }[];
}

/** The sections, and the sentences in them, that cite any of these sources. */
export function relianceOn(task: Task, sourceIds: readonly string[]): Reliance[] {
  const cards = cardsOf(task);
  const isOfThem = (id: string): boolean => sourceIds.includes(cards.get(id)?.sourceId ?? '');
  return writtenSections(task).flatMap(({ id, heading, text }) => {
    const sentences = sentencesOf(text.content).flatMap(({ plain, cites }, index) =>
      cites.some(isOfThem) ? [{ number: index + 1, text: plain }] : [],
    );
    return sentences.length > 0 ? [{ id, heading, sentences }] : [];
  });
}
