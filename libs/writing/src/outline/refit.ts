import { latest, required, revisionsOf, type Task } from '#tasks';
import { isHandwritten } from '../draft/authorship.js';
import { citedIds } from '../draft/markers.js';
import type { Card } from '../evidence.js';
import { plannedLength, sizeOf } from '../lengths.js';
import { assignmentOf, cardsOf, pick, slots, type Outline } from '../slots.js';
import { place, scoreCards } from './placement.js';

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
  const fresh = required(task, slots.research).content.cards.filter(({ id }) => !known.has(id));
  // A successor's cards only take the place of cards that are gone, and start nothing of their own.
  const isHeir = ({ sourceId }: Card): boolean =>
    !!latest(task, slots.source(sourceId))?.content?.replaces;
  const [heirs, added] = [fresh.filter(isHeir), fresh.filter((card) => !isHeir(card))];

  const kept = outline.content.sections
    .map((planned) => {
      const text = latest(task, slots.section(planned.id))?.content;
      const needed = text === undefined ? planned.cards : citedIds(text);
      const lost = pick(known, needed).filter(({ id }) => !cards.has(id));
      const own = [
        ...pick(cards, planned.cards),
        ...new Set(lost.flatMap((card) => closest(card, heirs))),
      ];
      return { ...planned, planned, cards: own, hasLost: lost.length > 0 };
    })
    .filter((section) => section.cards.length > 0 || isHandwritten(task, section.id));
  if (kept.length === 0) return null;

  // The length still holds when there is more to choose from. A default may now be within reach.
  const headroom = strictLength ? 1 : Math.max(1, targetLength / plannedLength(kept));
  const mostGrowth = extractive ? 3 : Math.min(headroom, 3);
  const sections = place(kept, added).map(({ planned, cards: own, hasLost }) => {
    const ids = own.map(({ id }) => id);
    // A card that is gone and was never cited is no reason to write the section again.
    if (!hasLost && ids.every((id) => planned.cards.includes(id))) return planned;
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

function closest({ heading, text }: Card, candidates: readonly Card[]): Card[] {
  const scores = scoreCards(`${heading ?? ''} ${text}`, candidates);
  const best = Math.max(...scores);
  return best > 0 ? candidates.filter((_, index) => scores[index] === best).slice(0, 1) : [];
}
