import type { ColumnKit } from '#database';
import type { StateProjection } from '#projections';
import { searchable } from '#text';
import { REACH_INDEXES, reachColumns, reachOf } from '../signoff/reach.js';
import type { StreamEvent } from '../task-streams.js';
import { summarise, SUMMARY_TYPES, type TaskSummary } from './summary.js';

const columns = (kit: ColumnKit) => ({
  taskId: kit.id('task_id').notNull(),
  /** The id of the task's first event, which orders tasks without ties. */
  position: kit.int('position').notNull(),
  status: kit.id('status').notNull(),
  target: kit.id('target').notNull(),
  ...reachColumns(kit),
  isOffered: kit.bool('is_offered').notNull(),
  search: kit.text('search').notNull(),
  brief: kit.text('brief').notNull(),
  snapshot: kit.json<TaskSummary>('snapshot').notNull(),
  createdAt: kit.time('created_at').notNull(),
  updatedAt: kit.time('updated_at').notNull(),
});

export const tasksProjection: StateProjection<ReturnType<typeof columns>, StreamEvent> = {
  name: 'tasks',
  version: 7,
  columns,
  primaryKey: ['taskId'],
  indexes: [
    { on: ['position'] },
    { on: ['status', 'position'] },
    { on: ['target', 'position'] },
    { on: ['createdAt', 'position'] },
    ...REACH_INDEXES,
  ],
  types: SUMMARY_TYPES,
  texts: [
    'brief',
    'title',
    'note',
    'blocker',
    'message',
    'model',
    'location',
    'comment',
    'reason',
    'owner',
    'authors',
    'sharedWith',
    'approvers',
  ],
  fold(row, event) {
    const snapshot = summarise(row?.snapshot ?? null, event);
    if (!snapshot) return null;
    const { id, status, target, title, signoff, createdAt, updatedAt } = snapshot;
    // SQLite cuts a text column at NUL. The snapshot, being JSON, keeps the brief whole.
    const brief = row?.brief ?? snapshot.brief.replaceAll('\0', '');
    const position = row?.position ?? event.id;
    const isWordedAlike = row?.snapshot.title === title;
    const search = isWordedAlike ? row.search : searchable(`${id}\n${title ?? ''}\n${brief}`);
    const { owner, isShared, sharedWith } =
      row?.snapshot.signoff === signoff ? row : reachOf(signoff);
    return {
      taskId: id,
      position,
      status,
      target,
      owner,
      isShared,
      sharedWith,
      isOffered: signoff.offered,
      search,
      brief,
      snapshot,
      createdAt,
      updatedAt,
    };
  },
};
