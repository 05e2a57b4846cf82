import { required, type Task } from '#tasks';
import type { Card, Excerpt } from '../evidence.js';
import { cardsOf, nextCardNumber, slots } from '../slots.js';
import { cardsInPersonsWork } from './persons-work.js';

const placeOf = ({ sourceId, start, quote }: Excerpt): string => `${sourceId} ${start} ${quote}`;

/**
 * The cards after a fork has read all its sources again. A sentence that is chosen again keeps its
 * id, so that citations of it hold and the steps that were given it come round unchanged.
 */
export function renewCards(task: Task, found: readonly Omit<Card, 'id'>[]): Card[] {
  const before = required(task, slots.research).content.cards;
  const ids = new Map(before.map((card) => [placeOf(card), card.id]));
  let next = nextCardNumber(task);
  const chosen = found.map((card) => ({ ...card, id: ids.get(placeOf(card)) ?? `E${next++}` }));
  const [live, needed] = [cardsOf(task), new Set(cardsInPersonsWork(task))];
  for (const { id } of chosen) needed.delete(id);
  return [...chosen, ...before.filter(({ id }) => needed.has(id) && live.has(id))];
}
