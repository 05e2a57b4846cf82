import { terms } from '#text';
import { BASIS, DIRECTION } from './cues.js';
import type { Facts } from './facts.js';
import { blank } from './fold.js';

/** Chinese stop words. A paraphrase changes them freely, and each would spoil two character pairs. */
export const GRAMMAR =
  /首先|其次|最后|此外|另外|同时|因此|所以|因为|但是|然而|而且|并且|以及|例如|比如|其中|如果|那么|虽然|或者|包括|可以|可能|能够|需要|进行|通过|根据|主要|通常|一般|一些|一个|一种|这些|这种|这个|非常|已经|[的了是在和与及或等也还都就而并则这那其该你您我他她它们着会将被把对为有]/g;

/** The terms that carry a text's meaning, with one term for all ways to say "rose" or "fell". */
export function contentTerms(text: string): Set<string> {
  const plain = text.replace(DIRECTION, (_, up?: string) => (up ? ' rise ' : ' fall '));
  return new Set(terms(plain.replace(GRAMMAR, '')));
}

/** The terms of a claim that are left to prove once its figures and dates have been checked. */
export function termsToProve(claim: string, { figures, dates }: Facts): Set<string> {
  const words = blank(claim, [...dates, ...figures.filter(({ idiomatic }) => !idiomatic)]);
  const hasMovement = figures.some(({ direction }) => direction !== undefined);
  return contentTerms(hasMovement ? words.replace(BASIS, ' ').replace(DIRECTION, ' ') : words);
}
