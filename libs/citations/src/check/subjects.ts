import type { Placed } from './facts.js';

export function shared(a: ReadonlySet<string>, b: ReadonlySet<string>): string[] {
  return [...a].filter((term) => b.has(term));
}

/** The candidates, those whose subject is most like that of the claim first. */
export function bySubject<T extends Placed>(claimed: Placed, candidates: readonly T[]): T[] {
  const terms = [...claimed.subject];
  const ranked = candidates.map((it) => {
    let common = 0;
    for (const term of terms) if (it.subject.has(term)) common++;
    return { it, common, size: it.subject.size };
  });
  return ranked.sort((a, b) => b.common - a.common || a.size - b.size).map(({ it }) => it);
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
