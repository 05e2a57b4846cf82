import { agree, periodsAfter, perYear } from './dates.js';
import type { Figure } from './facts.js';
import type { Direction } from './cues.js';
import { bySubject, shared } from './subjects.js';

/** What a claimed change, multiple or share comes to, by two figures of the source. */
export interface Recomputed {
  value: number;
  direction?: Direction;
  from: Figure;
  to: Figure;
}

const MOST_OPERANDS = 24;

/** `wording` is the terms of the claim, in order. */
export function recompute(
  claimed: Figure,
  figures: readonly Figure[],
  wording: string[],
): Recomputed[] {
  const levels = bySubject(
    claimed,
    figures.filter((it) => !it.isChange && !it.idiomatic),
  ).slice(0, MOST_OPERANDS);
  const closeness = ({ subject }: Figure): number => shared(claimed.subject, subject).length;
  const closest = Math.max(...levels.map(closeness));

  const named = wording.filter((term) => levels.some(({ subject }) => subject.has(term)));

  return levels.flatMap((to) =>
    levels.flatMap((from) => {
      if (from === to || from.value === 0 || from.unit?.dimension !== to.unit?.dimension) return [];
      if (!agree(claimed.period, to.period)) return [];
      const overTime = closeness(to) === closest && follows(to, from, claimed);
      if (!overTime && !isComparedWith(to, from, named)) return [];
      const value = calculate(claimed, signed(from), signed(to), to, overTime);
      const direction = signed(to) > signed(from) ? 'up' : 'down';
      return value === undefined ? [] : [{ value, direction, from, to }];
    }),
  );
}

const signed = ({ value, negative }: Figure): number => (negative ? -value : value);

function calculate(
  claimed: Figure,
  from: number,
  to: number,
  { unit }: Figure,
  overTime: boolean,
): number | undefined {
  const difference = Math.abs(to - from);
  switch (claimed.unit?.dimension) {
    case 'points':
      return unit?.dimension === 'percent' ? difference : undefined;
    case 'percent':
      if (claimed.isChange) return (100 * difference) / Math.abs(from);
      return overTime ? undefined : (100 * to) / from;
    case 'times':
      // "增长了两倍" is three times as much, while "grew threefold" is not four.
      return claimed.isChange && /\d倍|[^翻一]倍|^一倍/.test(claimed.text)
        ? difference / from
        : to / from;
    default: {
      const isAlike = !claimed.unit || !unit || claimed.unit.dimension === unit.dimension;
      return claimed.isChange && isAlike && unit?.dimension !== 'percent' ? difference : undefined;
    }
  }
}

/** Whether two figures are the same thing, at the two times that the claim compares. */
export function follows(to: Figure, from: Figure, { basis, since, period }: Figure): boolean {
  const common = shared(to.subject, from.subject).length;
  if (common < Math.min(to.subject.size, from.subject.size)) return false;
  if (!to.period || !from.period || agree(to.period, from.period)) {
    const isBefore = from.isStart || (from.basis !== undefined && to.basis === undefined);
    return isBefore && !to.isStart && (!basis || !from.basis || basis === from.basis);
  }
  const gap = periodsAfter(to.period, from.period);
  const year = perYear(to.period);
  if (since) return gap > 0 && agree(since, from.period);
  if (basis) return gap === (basis === 'year' ? year : 1);
  return period ? gap === 1 || gap === year : gap > 0;
}

/** Whether the claim names two different things of one period, in this order. */
function isComparedWith(first: Figure, second: Figure, wording: string[]): boolean {
  const place = (it: Figure, other: Figure): number =>
    wording.findIndex((term) => it.subject.has(term) && !other.subject.has(term));
  const at = place(first, second);
  return agree(first.period, second.period) && at >= 0 && at < place(second, first);
}
