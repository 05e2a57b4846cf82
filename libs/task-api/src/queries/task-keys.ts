import { and, eq, gte, lt, sql, type SQL } from 'drizzle-orm';
import { eachWord, type ColumnKit, type Queries, type Table } from '#database';
import type { Recorded } from '#event-log';
import type { EntryProjection, Projections } from '#projections';
import type { StreamEvent } from '../task-streams.js';
import { heldKeys, searchKeys } from './search-keys.js';

/** Stands for a text with too many keys to list, whose task every search then has to look at. */
const UNLISTED = '*';
const MOST_KEYS = 500;
/** Past this many, matches are so common that going down the list finds a page sooner. */
const MOST_TASKS = 2000;
const MOST_LOOKUPS = 8;

const columns = (kit: ColumnKit) => ({
  taskId: kit.id('task_id').notNull(),
  terms: kit.id('terms').notNull(),
});
type Keys = Table<ReturnType<typeof columns>>;

const sharedKey = (actor: string): string => `@${actor}`;

/**
 * Every word that a task's id, brief or title has had, and everyone it has been shared with.
 * It only narrows a list down. The row that is listed says whether the task still matches.
 */
export const taskKeysProjection: EntryProjection<ReturnType<typeof columns>, StreamEvent> = {
  name: 'task_keys',
  version: 2,
  columns,
  primaryKey: ['taskId', 'terms'],
  indexes: [{ on: ['terms'], words: true }],
  types: ['task/created', 'human/approval_requested', 'task/shared'],
  texts: ['brief', 'title', 'sharedWith'],
  entries(event) {
    const terms = keysOf(event).join(' ');
    return terms ? [{ taskId: event.streamId, terms }] : [];
  },
};

function keysOf({ type, data, streamId }: Recorded<StreamEvent>): string[] {
  const listed = (keys: string[]): string[] => (keys.length > MOST_KEYS ? [UNLISTED] : keys);
  switch (type) {
    case 'task/created':
      return listed(heldKeys(`${streamId} ${data.brief}`));
    case 'human/approval_requested':
      return listed(heldKeys(data.title));
    case 'task/shared':
      return [...new Set(data.sharedWith)].map(sharedKey);
    default:
      return [];
  }
}

/** The ids of the only tasks that can match. Undefined if they are too many to be worth naming. */
export type Candidates = string[] | undefined;

export function mayBeSharedWith(projections: Projections, actor: string): Promise<Candidates> {
  return projections.read(taskKeysProjection, (queries, keys) =>
    having(queries, keys, eq(keys.terms, sharedKey(actor))),
  );
}

export async function mayHoldWords(projections: Projections, search: string): Promise<Candidates> {
  // A longer key is likelier to be rare.
  const wanted = searchKeys(search).sort((a, b) => b.length - a.length);
  if (wanted.length === 0) return undefined;
  return projections.read(taskKeysProjection, async (queries, keys) => {
    const unlisted = await having(queries, keys, eq(keys.terms, UNLISTED));
    if (!unlisted) return undefined;
    for (const key of wanted.slice(0, MOST_LOOKUPS)) {
      const begun = and(gte(keys.terms, key), lt(keys.terms, `${key}\u{10ffff}`));
      const found = await having(queries, keys, begun);
      if (found) return [...found, ...unlisted];
    }
    return undefined;
  });
}

async function having(queries: Queries, keys: Keys, where: SQL | undefined): Promise<Candidates> {
  const rows = await queries
    .selectDistinct({ taskId: sql<string>`${keys.taskId}` })
    .from(eachWord(keys.terms))
    .where(where)
    .limit(MOST_TASKS + 1);
  return rows.length > MOST_TASKS ? undefined : rows.map(({ taskId }) => taskId);
}
