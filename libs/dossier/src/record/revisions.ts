import type { Revision } from '#tasks';
import { ofType, type Events } from './events.js';
import { revisionPath } from './paths.js';

export interface SavedRevision extends Revision<unknown> {
  readonly seq: number;
  readonly at: string;
  readonly file: string;
}

export function revisionsIn(events: Events): SavedRevision[] {
  return ofType(events, 'artifact/saved').map(({ seq, ts, data }) => ({
    seq,
    at: ts,
    file: revisionPath(seq, data.key, data.revision),
    ...data,
  }));
}

export function findRevision(
  revisions: readonly SavedRevision[],
  wanted: { readonly key: string; readonly revision: number },
): SavedRevision | undefined {
  return revisions.find(({ key, revision }) => key === wanted.key && revision === wanted.revision);
}
