import { required, revisionsOf, type Task } from '#tasks';
import { isHandwritten } from '../draft/authorship.js';
import { plannedLength, sizeOf } from '../lengths.js';
import { assignmentOf, cardsOf, pick, slots, type Outline } from '../slots.js';
import { place } from './placement.js';

/**
 * The outline after sources came or went, with only those sections changed that they touch.
 * Null if no section is left.
 */
export function refitOutline(task: Task, extractive: boolean): Outline | null {
  const outline = required(task, slots.outline);
  const { language, strictLength, targetLength } = assignmentOf(task);
  const cards = cardsOf(task);
  const basis = outline.from.find(({ key }) => key === slots.research.key)?.revision ?? 0;
  const before = revisionsOf(task, slots.research)[basis - 1]?.content.cards ?? [];
  const known = new Map(before.map((card) => [card.id, card]));
  const added = required(task, slots.research).content.cards.filter(({ id }) => !known.has(id));

  const kept = outline.content.sections
    .map((planned) => ({ ...planned, planned, cards: pick(cards, planned.cards) }))
    .filter((section) => section.cards.length > 0 || isHandwritten(task, section.id));
  if (kept.length === 0) return null;

  // The length still holds when there is more to choose from. A default may now be within reach.
  const headroom = strictLength ? 1 : Math.max(1, targetLength / plannedLength(kept));
  const mostGrowth = extractive ? 3 : Math.min(headroom, 3);
  const sections = place(kept, added).map(({ planned, cards: own }) => {
    const ids = own.map(({ id }) => id);
    if (ids.join() === planned.cards.join()) return planned;
    const growth = sizeOf(own, language) / (sizeOf(pick(known, planned.cards), language) || 1);
    const factor = Math.min(growth, mostGrowth);
    // Key points came from the old cards, and might keep a removed source's claim alive.
    const keyPoints = planned.cards.every((id) => cards.has(id)) ? planned.keyPoints : [];
    return {
      ...planned,
      keyPoints,
      cards: ids,
      length: Math.max(1, Math.round(planned.length * factor)),
    };
  });
  return { ...outline.content, sections };
}
