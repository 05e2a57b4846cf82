import { groupBy } from '#research';
import { scoreByRelevance, scoreEach, type Language } from '#text';
import type { Card } from '../evidence.js';
import { isTableRow, leansBack, paragraphKey } from '../extractive/prose.js';
import { sizeOf } from '../lengths.js';
import type { Proposed } from './shape.js';

/** Gives each paragraph of `loose` to the section whose heading and cards it is most like. */
export function place<Section extends Proposed>(
  sections: readonly Section[],
  loose: readonly Card[],
): Section[] {
  const textOf = (cards: readonly Card[]): string =>
    cards.map(({ heading, text }) => `${heading ?? ''} ${text}`).join('\n');
  const paragraphs = groupBy([...loose], paragraphKey);
  const homes = scoreEach(
    paragraphs.map(textOf),
    sections.map(({ heading, keyPoints, cards }) =>
      [heading, ...keyPoints, textOf(cards)].join('\n'),
    ),
  ).map((scores) => scores.lastIndexOf(Math.max(...scores)));
  return sections.map((section, index) => ({
    ...section,
    cards: [...section.cards, ...paragraphs.filter((_, at) => homes[at] === index).flat()],
  }));
}

/** The cards that best match `subject`, up to about `length`, in their own order. */
export function bestCards(
  cards: readonly Card[],
  subject: string,
  length: number,
  language: Language,
): Card[] {
  const scores = scoreCards(subject, cards);
  const ranked = [...cards.entries()].sort(([a], [b]) => (scores[b] ?? 0) - (scores[a] ?? 0));
  const chosen = new Set<Card>();
  let size = 0;
  for (const [, card] of ranked) {
    const own = sizeOf([card], language);
    if (chosen.size > 0 && size + own / 2 > length) continue;
    chosen.add(card);
    size += own;
  }
  return cards.filter((card) => chosen.has(card));
}

/** For a short piece: the passage that best answers `subject` comes first, then the next best. */
export function bestPassages(
  cards: readonly Card[],
  subject: string,
  length: number,
  language: Language,
): Card[] {
  const scores = scoreCards(subject, cards);
  const scoreOf = new Map(cards.map((card, index) => [card, scores[index] ?? 0]));
  // A table's rows stand alone, each on its own subject.
  const passageOf = (card: Card): string => (isTableRow(card) ? card.id : paragraphKey(card));
  const passages = groupBy([...cards], passageOf).map((paragraph) => {
    const own = paragraph.map((card) => scoreOf.get(card) ?? 0);
    const score = Math.max(...own);
    // From the first sentence that matches well, and from earlier only if that one leans on them.
    let start = own.findIndex((one) => one >= score / 2);
    while (start > 0 && leansBack(paragraph[start]?.text ?? '')) start--;
    return { score, cards: paragraph.slice(start) };
  });
  const ranked = passages.sort((a, b) => b.score - a.score).flatMap((passage) => passage.cards);
  let size = 0;
  return ranked.filter((card, index) => {
    const own = sizeOf([card], language);
    size += own;
    return index === 0 || size - own / 2 <= length;
  });
}

export function scoreCards(subject: string, cards: readonly Card[]): number[] {
  return scoreByRelevance(
    subject,
    cards.map(({ heading, text }) => `${heading ?? ''} ${text}`),
  );
}
