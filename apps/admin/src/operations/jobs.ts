import type { AnswerOf } from '#sdk';

export type Projection = AnswerOf<'listProjections'>['items'][number];
export type Build = Projection['builds'][number];

export const PROJECTIONS = ['projections'];

/** The latest rebuild or check, for as long as the server keeps it. */
export const jobOf = ({ builds }: Projection): Build | undefined =>
  builds.findLast(({ current, kind }) => current && kind !== 'live');

export const liveTableOf = ({ builds }: Projection): string | undefined =>
  builds.findLast(({ current, kind }) => current && kind === 'live')?.table;

export const isAtWork = (job: Build | undefined): boolean =>
  job?.state === 'running' || job?.state === 'paused';

export const percentOf = ({ position, lag }: Build): number =>
  Math.min(Math.floor((100 * position) / Math.max(position + lag, 1)), 100);
