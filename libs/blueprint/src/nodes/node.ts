import type { Run } from '#engine';
import type { Work } from '../flow/survey.js';
import { placeOf, type Place } from '../kinds/kinds.js';
import type { Settings } from '../parts/cascade.js';

/** Resolves to what it did, as amounts under words for the timeline. */
export type Node = (run: Run, work: Pick<Work, 'keys' | 'repairs'>) => Promise<Counters>;

export type Counters = Readonly<Record<string, number>>;

export const settingsIn =
  (run: Run): Settings =>
  ({ agent }) =>
    run.settingsOf(agent);

export function placeAt(key: string): Place {
  const place = placeOf(key);
  if (!place) throw new Error(`${key} is no part of a design`);
  return place;
}
