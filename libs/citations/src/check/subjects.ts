import type { Placed } from './facts.js';

type Terms = ReadonlySet<string>;

/** Only a sentence with no pauses has subjects this long, and its many figures all share them. */
const LONG = 24;
const known = new WeakMap<Terms, WeakMap<Terms, readonly string[]>>();

export function shared(a: Terms, b: Terms): readonly string[] {
  const remembered = a.size > LONG && known.get(a)?.get(b);
  if (remembered) return remembered;
  const both: string[] = [];
  for (const term of a) if (b.has(term)) both.push(term);
  if (a.size > LONG) known.set(a, (known.get(a) ?? new WeakMap()).set(b, both));
  return both;
}

/** The candidates, those whose subject is most like that of the claim first. */
export function bySubject<T extends Placed>(claimed: Placed, candidates: readonly T[]): T[] {
  return candidates
    .map((it) => ({
      it,
      common: shared(claimed.subject, it.subject).length,
      size: it.subject.size,
    }))
    .sort((a, b) => b.common - a.common || a.size - b.size)
    .map(({ it }) => it);
}

/** Whether each has most of the other's terms. */
export function sameSubject({ subject: a }: Placed, { subject: b }: Placed): boolean {
  return shared(a, b).length >= Math.max(a.size, b.size) * 0.6;
}

/** Whether the claim speaks of the rival's subject, and of nothing that is the match's alone. */
export function belongsTo(rival: Placed, match: Placed, { subject }: Placed): boolean {
  const withRival = shared(subject, rival.subject);
  const withMatch = shared(subject, match.subject);
  return (
    withRival.length > withMatch.length &&
    withRival.length >= subject.size * 0.6 &&
    withMatch.length < match.subject.size &&
    withMatch.every((term) => rival.subject.has(term))
  );
}
