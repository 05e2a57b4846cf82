import { agree } from './dates.js';
import type { Facts } from './facts.js';
import type { Passage } from './passages.js';
import { fits } from './quantities.js';

export interface Evidence {
  /** The best first. */
  passages: Passage[];
  /** The terms that none of them has. */
  missing: string[];
}

const MOST_PASSAGES = 6;

/**
 * The few passages that together hold most of a claim's terms and facts. A long source has nearly
 * every word somewhere, so the rest of it counts for nothing.
 */
export function gatherEvidence(
  wanted: ReadonlySet<string>,
  claimed: Facts,
  source: readonly (Passage & Facts)[],
): Evidence {
  const passages: Passage[] = [];
  let missing = [...wanted];
  // Each passage is searched once, and after that only the few terms that it holds are.
  const candidates = source.map((passage) => ({
    passage,
    held: missing.filter((term) => passage.terms.has(term)),
  }));
  while (passages.length < MOST_PASSAGES) {
    let best: Passage | undefined;
    let most = 0;
    const lacking = new Set(missing);
    for (const { passage, held } of candidates) {
      let gain = passages.length === 0 ? factsInCommon(claimed, passage) : 0;
      for (const term of held) if (lacking.has(term)) gain++;
      if (gain > most) [best, most] = [passage, gain];
    }
    if (!best) break;
    const held = best.terms;
    passages.push(best);
    missing = missing.filter((term) => !held.has(term));
  }
  return { passages, missing };
}

function factsInCommon(claimed: Facts, { figures, dates }: Facts): number {
  return (
    claimed.figures.filter((it) => !it.idiomatic && figures.some(({ value }) => fits(it, value)))
      .length + claimed.dates.filter((it) => dates.some((date) => agree(it, date))).length
  );
}
