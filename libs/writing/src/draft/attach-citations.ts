import { checkClaim } from '#citations';
import { scoreTerms, terms, textCache } from '#text';
import type { Card } from '../evidence.js';
import { isSubstantial } from '../extractive/prose.js';
import { recite } from './sentences.js';

/** Every sentence of a section is matched against the same cards. */
const recentTerms = textCache<readonly string[]>(250_000, terms);

/** The cards that a sentence is about, best first: each of them adds words that the others lack. */
export function matchingCards(plain: string, cards: readonly Card[], most: number): Card[] {
  const [own, held] = [terms(plain), cards.map(({ text }) => recentTerms.memo(text))];
  const scores = scoreTerms(held, own)(own);
  const unmatched = new Set(own);
  const matches: Card[] = [];
  for (const [at, card] of [...cards.entries()].sort(
    ([a], [b]) => (scores[b] ?? 0) - (scores[a] ?? 0),
  )) {
    if (matches.length === most || scores[at] === 0) break;
    const gained = (held[at] ?? []).filter((term) => unmatched.has(term));
    if (new Set(gained).size < (matches.length === 0 ? 1 : 2)) continue;
    for (const term of gained) unmatched.delete(term);
    matches.push(card);
  }
  return matches;
}

function bearsOut(plain: string, some: readonly Card[]): boolean {
  if (some.length === 0) return false;
  const { label, doubtful } = checkClaim(plain, some.map(({ text }) => text).join('\n'));
  return label !== 'unsupported' && !doubtful;
}

/** The ids of the cards that bear a sentence out beyond doubt, if any do. */
export function bearingCards(plain: string, cards: readonly Card[]): string[] | undefined {
  // A few words, such as a heading, are found in any card that has them.
  if (!isSubstantial(plain)) return undefined;
  const best = matchingCards(plain, cards, 2);
  return bearsOut(plain, best) ? best.map(({ id }) => id) : undefined;
}

/**
 * Weak models forget markers, or put them on the wrong sentence. Where the program can see which
 * cards bear a sentence out, it cites them itself. It adds none that it is in doubt about.
 */
export function attachCitations(markdown: string, cards: readonly Card[]): string {
  return recite(markdown, ({ plain, cites }) => {
    const cited = cards.filter(({ id }) => cites.includes(id));
    return bearsOut(plain, cited) ? undefined : bearingCards(plain, cards);
  });
}
