import { isPerson } from '#tasks';
import { isSource, isWaivers } from './article.js';
import { ofType, type Events } from './events.js';
import { findRevision, type SavedRevision } from './revisions.js';

/** What one command of a person's changed. */
export interface Edit {
  readonly seq: number;
  readonly at: string;
  readonly by: string;
  readonly summary: string | null;
  /** Made in the task that this one was forked from. `at` is then the time of the fork. */
  readonly inherited: boolean;
  readonly changes: { readonly before: unknown; readonly after: SavedRevision }[];
}

/** Leaves out waivers, which are listed apart, and the sources that the task was created with. */
export function editsIn(events: Events, revisions: readonly SavedRevision[]): Edit[] {
  const summaries = ofType(events, 'task/revised');
  const forkedAt = ofType(events, 'task/forked')[0]?.seq ?? 0;
  const edits = new Map<string, Edit>();
  for (const after of revisions) {
    const { seq, at, key, revision, author: by } = after;
    const command = events[seq - 1]?.commandId;
    const inherited = seq < forkedAt;
    const isGiven = isSource(key) && (forkedAt > 0 ? inherited : command === events[0]?.commandId);
    if (!isPerson(by) || isWaivers(key) || isGiven) continue;
    const summary = summaries.find(({ commandId }) => commandId === command)?.data.summary ?? null;
    const act = `${inherited ? seq : command} ${by}`;
    const edit = edits.get(act) ?? { seq, at, by, summary, inherited, changes: [] };
    edits.set(act, edit);
    const before = findRevision(revisions, { key, revision: revision - 1 })?.content;
    edit.changes.push({ before, after });
  }
  return [...edits.values()];
}
