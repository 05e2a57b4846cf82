import { z } from 'zod';
import type { NoticeService } from '#config';
import type { ColumnKit, Row } from '#database';
import type { Recorded } from '#event-log';
import type { StateProjection } from '#projections';
import { NewsKind, noticeEvents, type NoticeEvent, type Problem } from './events.js';

export const NoticeStatus = z.enum(['pending', 'sending', 'sent', 'failed', 'dropped']);
export const NoticeKind = z.enum([...NewsKind.options, 'digest', 'test']);

/** The `dueAt` of what goes ahead of any backlog: what a person asked for, or a crash left. */
export const AT_ONCE = 0;

const columns = (kit: ColumnKit) => ({
  id: kit.id('id').notNull(),
  position: kit.int('position').notNull(),
  destination: kit.id('destination').$type<NoticeService>().notNull(),
  number: kit.int('number'),
  kind: kit.id('kind').$type<z.infer<typeof NoticeKind>>().notNull(),
  taskId: kit.id('task_id'),
  count: kit.int('item_count').notNull(),
  status: kit.id('status').$type<z.infer<typeof NoticeStatus>>().notNull(),
  attempts: kit.int('attempts').notNull(),
  /** The attempts since it was queued or a person retried it, and the id of that event. */
  tries: kit.int('tries').notNull(),
  askedId: kit.int('asked_id').notNull(),
  /** The id of the latest intent. */
  attemptId: kit.int('attempt_id'),
  problem: kit.json<Problem>('problem'),
  // Times are in milliseconds since 1970. `dueAt` is null once there is nothing more to do.
  queuedAt: kit.int('queued_at').notNull(),
  attemptedAt: kit.int('attempted_at'),
  dueAt: kit.int('due_at'),
  pausedUntil: kit.int('paused_until'),
});

/** One message to one destination. */
export type Notice = Row<ReturnType<typeof columns>>;

export const noticeStream = (destination: NoticeService, place: number | string): string =>
  `notice-${destination}-${place}`;

const timeOf = (iso: string | null): number | null => (iso === null ? null : Date.parse(iso));

export type Progress = Pick<Notice, 'status' | 'problem'>;

export function progressAfter({ problem }: Progress, { type, data }: NoticeEvent): Progress {
  switch (type) {
    case 'notice/queued':
    case 'notice/retried':
      return { status: 'pending', problem };
    case 'notice/intent':
      return { status: 'sending', problem };
    case 'notice/sent':
      return { status: 'sent', problem: null };
    case 'notice/failed':
      return { status: data.retryAt === null ? 'failed' : 'pending', problem: data.problem };
    case 'notice/dropped':
      return { status: 'dropped', problem };
  }
}

function evolveNotice(before: Notice | null, event: Recorded<NoticeEvent>): Notice | null {
  if (event.type === 'notice/queued') return queued(event);
  if (!before) return null;
  const notice = { ...before, ...progressAfter(before, event) };
  switch (event.type) {
    case 'notice/intent': {
      const counts = { attempts: notice.attempts + 1, tries: notice.tries + 1 };
      const attempt = { attemptId: event.id, attemptedAt: Date.parse(event.ts) };
      return { ...notice, ...counts, ...attempt, dueAt: AT_ONCE };
    }
    case 'notice/sent':
    case 'notice/dropped':
      return { ...notice, dueAt: null };
    case 'notice/failed': {
      const { retryAt, pausedUntil } = event.data;
      return { ...notice, dueAt: timeOf(retryAt), pausedUntil: timeOf(pausedUntil) };
    }
    case 'notice/retried':
      return { ...notice, dueAt: AT_ONCE, tries: 0, askedId: event.id };
  }
}

function queued(event: Recorded<Extract<NoticeEvent, { type: 'notice/queued' }>>): Notice {
  const { destination, items, place } = event.data;
  const only = items.length === 1 ? items[0] : undefined;
  const queuedAt = Date.parse(event.ts);
  return {
    id: event.streamId,
    position: event.id,
    destination,
    number: place?.number ?? null,
    kind: only?.kind ?? (items.length === 0 ? 'test' : 'digest'),
    taskId: only?.taskId ?? null,
    count: items.length,
    status: 'pending',
    attempts: 0,
    tries: 0,
    askedId: event.id,
    attemptId: null,
    problem: null,
    queuedAt,
    attemptedAt: null,
    dueAt: place ? queuedAt : AT_ONCE,
    pausedUntil: null,
  };
}

export const foldNotice = (events: readonly Recorded<NoticeEvent>[]): Notice | null =>
  events.reduce(evolveNotice, null);

export const noticesProjection: StateProjection<ReturnType<typeof columns>, NoticeEvent> = {
  name: 'notices',
  version: 1,
  columns,
  primaryKey: ['id'],
  indexes: [
    { on: ['position'] },
    { on: ['status', 'position'] },
    { on: ['destination', 'position'] },
    { on: ['destination', 'number'] },
    { on: ['destination', 'dueAt'] },
    { on: ['destination', 'attemptId'] },
  ],
  types: Object.keys(noticeEvents),
  texts: [],
  fold: evolveNotice,
};
