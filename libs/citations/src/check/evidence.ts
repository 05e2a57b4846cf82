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
  while (passages.length < MOST_PASSAGES) {
    let best: Passage | undefined;
    let most = 0;
    for (const passage of source) {
      const facts = passages.length === 0 ? factsInCommon(claimed, passage) : 0;
      const gain = facts + missing.filter((term) => passage.terms.has(term)).length;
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
