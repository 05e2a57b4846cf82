import type { Article, Finding, Task } from '#sdk';
import type { Section, Sentence } from '../article/article';

export type Comment = Task['comments'][number];

/** What a comment is about. With no quote it is a section, and with no key the whole article. */
export interface Anchor {
  readonly key: string | null;
  readonly quote: string | null;
}

export interface Place {
  /** As in the address: `s2.3` is the third sentence of the section s2. */
  readonly id: string;
  readonly section: Section;
  readonly index: number;
  readonly sentence: Sentence;
}

export const placeId = ({ id }: Pick<Section, 'id'>, index: number): string => `${id}.${index + 1}`;

export const keyOf = ({ id }: Pick<Section, 'id'>): string => `section:${id}`;

/** Every sentence, in reading order. */
export function placesOf({ sections }: Article): Place[] {
  return sections.flatMap((section) =>
    section.sentences.map((sentence, index) => ({
      id: placeId(section, index),
      section,
      index,
      sentence,
    })),
  );
}

/** Null if it is about the whole section, or its sentence has been changed since. */
export function indexOfAnchor({ quote }: Anchor, { sentences }: Section): number | null {
  const index = sentences.findIndex(({ text }) => text === quote);
  return index === -1 ? null : index;
}

export const indexOfFinding = ({ sentence }: Finding): number | null =>
  sentence === null ? null : sentence - 1;

/** With no index, those on the section as a whole. */
export const findingsAt = (
  { findings }: Article,
  { id }: Section,
  index: number | null,
): Finding[] => findings.filter((one) => one.sectionId === id && indexOfFinding(one) === index);

export const isBlocking = ({ severity, waiver }: Finding): boolean =>
  severity === 'serious' && !waiver;

/** The next one after `from` that passes, going round at the end. */
export function nextPlace(
  places: readonly Place[],
  from: string | null,
  step: 1 | -1,
  passes: (place: Place) => boolean = () => true,
): Place | undefined {
  const ordered = step === 1 ? places : places.toReversed();
  const at = ordered.findIndex(({ id }) => id === from);
  return [...ordered.slice(at + 1), ...ordered.slice(0, at + 1)].find(passes);
}
