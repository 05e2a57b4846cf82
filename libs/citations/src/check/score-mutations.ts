import { hashValue } from '#text';
import { checkClaim } from './check-claim.js';
import { mutations, type MutationKind } from './mutations.js';
import type { LabelledClaim } from './score-checker.js';

export interface MutationScore {
  kind: MutationKind;
  tried: number;
  caught: number;
}

const KINDS: MutationKind[] = ['number', 'date', 'name'];

/** Changes one number, date or name in each supported claim that passes, and checks it again. */
export function scoreMutations(rows: readonly LabelledClaim[], seed: number): MutationScore[] {
  const accepted = rows.filter(
    ({ claim, source, supported }) => supported && passes(claim, source),
  );
  return KINDS.map((kind) => {
    const caught = accepted.flatMap(({ claim, source }) => {
      const changed = pick(pick(mutations(claim, source, kind), seed) ?? [], seed);
      return changed === undefined ? [] : [!passes(changed, source)];
    });
    return { kind, tried: caught.length, caught: caught.filter(Boolean).length };
  });
}

function passes(claim: string, source: string): boolean {
  return checkClaim(claim, source).label !== 'unsupported';
}

// By hash, so that a claim is changed the same way whichever rows come with it.
function pick<T>(items: T[], seed: number): T | undefined {
  return items[Buffer.from(hashValue([seed, items]), 'base64url').readUInt32BE() % items.length];
}
