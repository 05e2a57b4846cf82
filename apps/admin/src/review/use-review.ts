import { createContext, use } from 'react';
import type { Article } from '#sdk';
import { useKept } from '../common/kept';
import { useTask } from '../task/use-task';
import type { Anchor, Place } from './places';

export interface Review {
  readonly article: Article;
  readonly selected: Place | undefined;
  readonly select: (placeId: string | null) => void;
  /** The sentence that Tab stops at. The arrow keys reach the others. */
  readonly tabStop: string | undefined;
  /** For a text that the person has just saved, which they need not be told has changed. */
  readonly markOwn: (sectionId: string, before: Article, after: Article) => void;
}

export const ReviewContext = createContext<Review | null>(null);

export const useReview = (): Review => use(ReviewContext) as Review;

export interface Unsent extends Anchor {
  readonly id: string;
  readonly text: string;
}

/** Comments that go to the author with the next request for changes. */
export function useUnsent(): ReturnType<typeof useKept<readonly Unsent[]>> {
  return useKept<readonly Unsent[]>(`${useTask().task.id}.comments`, []);
}

/** A section as it is being typed, with the revision and the text that it began from. */
export interface Typing {
  readonly revision: number;
  readonly base: string;
  readonly text: string;
}

/** By section. */
export function useTypings(): ReturnType<
  typeof useKept<Readonly<Record<string, Typing | undefined>>>
> {
  return useKept<Readonly<Record<string, Typing | undefined>>>(`${useTask().task.id}.typing`, {});
}
