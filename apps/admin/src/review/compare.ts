import { diffArrays } from 'diff';
import type { Article } from '#sdk';
import type { Section, Sentence } from '../article/article';

export interface Piece {
  readonly text: string;
  readonly change: 'kept' | 'removed' | 'added';
}

/** A sentence that is new, gone or reworded. `index` is its place in the present section. */
export interface SentenceChange {
  readonly index: number | null;
  readonly pieces: readonly Piece[];
}

export interface SectionChange {
  readonly id: string;
  /** Undefined if it has been removed. */
  readonly section: Section | undefined;
  readonly heading: readonly Piece[];
  readonly isMoved: boolean;
  readonly sentences: readonly SentenceChange[];
}

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
const wordsOf = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

export function compareWords(before: string, after: string): Piece[] {
  return diffArrays(wordsOf(before), wordsOf(after)).map(({ value, added, removed }) => ({
    text: value.join(''),
    change: added ? 'added' : removed ? 'removed' : 'kept',
  }));
}

/** Only what differs. A sentence is compared with its markup and markers, so a new citation counts. */
export function compareArticles(
  before: Pick<Article, 'sections'> | null,
  after: Pick<Article, 'sections'>,
): SectionChange[] {
  const old = before?.sections ?? [];
  const order = diffArrays(
    old.map(({ id }) => id),
    after.sections.map(({ id }) => id),
  );
  const changes = order.flatMap(({ value: ids, added, removed }) =>
    ids.flatMap((id): SectionChange[] => {
      const [was, section] = [old, after.sections].map((all) => all.find((one) => one.id === id));
      if (removed && section) return [];
      const heading = compareWords(was?.heading ?? '', section?.heading ?? '');
      return [
        {
          id,
          section,
          heading,
          isMoved: added && !!was,
          sentences: compareSentences(was, section),
        },
      ];
    }),
  );
  return changes.filter(
    ({ id, section, heading, isMoved, sentences }) =>
      isMoved ||
      sentences.length > 0 ||
      heading.some(({ change }) => change !== 'kept') ||
      section?.draft !== old.find((one) => one.id === id)?.draft,
  );
}

function compareSentences(
  before: Section | undefined,
  after: Section | undefined,
): SentenceChange[] {
  const sourcesOf = (
    section: Section | undefined,
  ): (Sentence & { index: number; source: string })[] =>
    section?.sentences.map((one, index) => ({
      ...one,
      index,
      source: section.draft.slice(one.start, one.end),
    })) ?? [];
  const runs = diffArrays(sourcesOf(before), sourcesOf(after), {
    comparator: (a, b) => a.source === b.source,
  });
  return runs.flatMap(({ value, added, removed }, at): SentenceChange[] => {
    if (!added && !removed) return [];
    const other = runs[added ? at - 1 : at + 1];
    const counterparts = other && (added ? other.removed : other.added) ? other.value : [];
    return value.flatMap(({ text, index }, offset): SentenceChange[] => {
      const counterpart = counterparts[offset]?.text;
      const reworded =
        counterpart !== undefined &&
        (added ? rewording(counterpart, text) : rewording(text, counterpart));
      if (removed) return reworded ? [] : [{ index: null, pieces: [{ text, change: 'removed' }] }];
      return [{ index, pieces: reworded || [{ text, change: 'added' }] }];
    });
  });
}

/** Two sentences that share little are easier to read whole than word by word. */
function rewording(before: string, after: string): Piece[] | false {
  const pieces = compareWords(before, after);
  const kept = pieces.reduce(
    (sum, { text, change }) => sum + (change === 'kept' ? text.length : 0),
    0,
  );
  return kept * 2 >= Math.max(before.length, after.length) && pieces;
}
