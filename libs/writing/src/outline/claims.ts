import { groupBy } from '#research';
import { scoreEach } from '#text';
import type { Proposed } from './shape.js';
import type { Topic } from './topics.js';

export const MOST_KEY_POINTS = 3;

export interface Claimant {
  readonly heading: string;
  readonly keyPoints: readonly string[];
  /** The numbers of the topics that it wants, from 1. */
  readonly material: readonly number[];
}

/**
 * Gives each topic to one section, or two would say the same. Small models have every section
 * claim everything, so a contested topic goes to the claimant that it is most like, or else to the
 * one that has least. A section left with nothing is dropped.
 */
export function settleClaims(claimants: readonly Claimant[], topics: readonly Topic[]): Proposed[] {
  const sections = mergeNamesakes(claimants);
  const likeness = scoreEach(
    topics.map(({ cards }) => cards.map(({ text }) => text).join('\n')),
    sections.map(({ heading, keyPoints }) => [heading, ...keyPoints].join('\n')),
  );
  const won = sections.map(() => new Set<number>());
  likeness.forEach((scores, index) => {
    const size = (at: number): number => won[at]?.size ?? 0;
    const [winner = -1] = [...sections.keys()]
      .filter((at) => sections[at]?.material.includes(index + 1))
      .sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || size(a) - size(b));
    won[winner]?.add(index + 1);
  });
  return sections.flatMap(({ heading, keyPoints, material }, at) => {
    const own = [...new Set(material)].filter((number) => won[at]?.has(number));
    const cards = own.flatMap((number) => topics[number - 1]?.cards ?? []);
    return cards.length > 0 ? { heading, keyPoints, cards } : [];
  });
}

/** Sections under one heading are one section. */
function mergeNamesakes(sections: readonly Claimant[]): Claimant[] {
  return groupBy([...sections], ({ heading }) => heading.toLowerCase()).map((alike) => ({
    heading: alike[0]?.heading ?? '',
    keyPoints: [...new Set(alike.flatMap(({ keyPoints }) => keyPoints))].slice(0, MOST_KEY_POINTS),
    material: alike.flatMap(({ material }) => material),
  }));
}
