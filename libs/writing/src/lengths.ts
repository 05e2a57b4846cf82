import { detectLanguage, measure, type Language } from '#text';
import type { Assignment } from './assignment.js';

/** How far the whole may be from its planned length. */
export const LENGTH_TOLERANCE = 0.15;

const CHARACTERS_PER_WORD = 1.7;

/** A number of English words, in the unit of `language`. */
export const inUnits = (words: number, language: Language): number =>
  language === 'zh' ? words * CHARACTERS_PER_WORD : words;

/** In English words. Most stages ask it of every card. */
const sizes = new WeakMap<object, number>();

function ownSize(card: { readonly text: string }): number {
  const known = sizes.get(card);
  if (known !== undefined) return known;
  const language = detectLanguage(card.text);
  const size = measure(card.text, language) / inUnits(1, language);
  sizes.set(card, size);
  return size;
}

/** How long some cards would be in the article's language, whichever they are in. */
export function sizeOf(cards: readonly { readonly text: string }[], language: Language): number {
  return cards.reduce((sum, card) => sum + inUnits(ownSize(card), language), 0);
}

/** With citation markers, and erring high as `estimateTokens` does. */
export function tokensFor(length: number, language: Language): number {
  return Math.ceil(length * (language === 'zh' ? 1.7 : 2.3));
}

/** Tighter than the whole's tolerance, but never less than about half a sentence. */
export function isNear(actual: number, wanted: number, language: Language): boolean {
  return Math.abs(actual - wanted) <= Math.max(wanted * 0.1, inUnits(5, language));
}

/** What to ask for next, of a model that wrote `actual` when it was asked for `asked`. */
export function calibrated(asked: number, actual: number, wanted: number): number {
  const next = (asked * wanted) / Math.max(actual, 1);
  return Math.round(Math.min(Math.max(next, wanted / 4), wanted * 4));
}

/** Shares `total` out in proportion to `weights`. What one cannot take goes to the others. */
export function shareOut(total: number, weights: readonly number[], most: number): number[] {
  const shares: number[] = [];
  let [left, weightLeft] = [total, weights.reduce((sum, weight) => sum + weight, 0)];
  for (const [index, weight] of [...weights.entries()].sort((a, b) => b[1] - a[1])) {
    const share = Math.max(
      1,
      Math.min(Math.floor(most), Math.round((left * weight) / weightLeft) || 0),
    );
    shares[index] = share;
    [left, weightLeft] = [left - share, weightLeft - weight];
  }
  return shares;
}

export const plannedLength = (sections: readonly { length: number }[]): number =>
  sections.reduce((sum, { length }) => sum + length, 0);

/** Sections are held to their plan, unless the length is a default that the sources cannot fill. */
export function holdsLength(
  { strictLength, targetLength }: Assignment,
  sections: readonly { length: number }[],
): boolean {
  return strictLength || plannedLength(sections) >= targetLength * (1 - LENGTH_TOLERANCE);
}
