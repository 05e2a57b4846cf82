import type { MismatchKind, Objection } from './check.js';
import type { Figure } from './facts.js';

export function object(kind: MismatchKind, message: string, certain = true): Objection {
  return { kind, message, certain };
}

/** "over 120 for Revenue, 2023". */
export function describe({ text, hedge, negative, spelled, row, period }: Figure): string {
  const place = [...new Set([row, period?.text])].filter(Boolean).join(', ');
  const figure = `${hedge && !spelled ? `${hedge} ` : ''}${negative ? '-' : ''}${text}`;
  return place ? `${figure} for ${place}` : figure;
}

export function contrast(claimed: Figure, given: Figure): string {
  return `The claim says ${describe(claimed)}, but the source says ${describe(given)}.`;
}

export function move({ direction }: Figure): string {
  return direction === 'up' ? 'a rise' : 'a fall';
}

export function course({ from, to }: { from: Figure; to: Figure }): string {
  return `the source goes from ${describe(from)} to ${describe(to)}`;
}
