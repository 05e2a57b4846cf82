import { z } from 'zod';
import type { ColumnKit } from '#database';
import type { Recorded } from '#event-log';
import { EXTRACTIVE } from '#models';
import type { EntryProjection } from '#projections';
import { isTaskId, type Action } from '#tasks';
import type { StreamEvent } from '../task-streams.js';

export const TimelineEntry = z
  .object({
    seq: z.int(),
    ts: z.string(),
    stage: z.string().nullable(),
    agent: z.string().describe('The role, tool or person that acted.'),
    message: z.string(),
  })
  .meta({ id: 'TimelineEntry' });
export type TimelineEntry = z.infer<typeof TimelineEntry>;

type Line = { stage?: string | null; agent?: string; message: string };
type Data<Type> = Extract<StreamEvent, { type: Type }>['data'];

const VERDICTS: Readonly<Record<Action, string>> = {
  approve: 'Approved',
  reject: 'Rejected',
  request_changes: 'Requested changes',
};

const noted = (act: string, note: string | undefined): string =>
  note === undefined ? act : `${act}: ${note}`;

const lines: { [Type in StreamEvent['type']]?: (data: Data<Type>) => Line | null } = {
  'task/created': ({ target, targetReason }) => ({
    message: `Created the task${targetReason ? `. The supervisor chose ${target}: ${targetReason}` : ''}`,
  }),
  'task/forked': ({ summary }) => ({ message: summary }),
  'task/revised': ({ summary }) => ({ message: summary }),
  'task/retried': () => ({ message: 'Retried the task' }),
  'task/status': ({ status }) =>
    status === 'cancelled' ? { message: 'Cancelled the task' } : null,
  'tool/call': ({ stage, tool, purpose }) => ({ stage, agent: tool, message: purpose }),
  'tool/error': ({ stage, tool, message }) => ({
    stage,
    agent: tool,
    message: `Failed: ${message}`,
  }),
  'task/marked_confidential': ({ reason }) => ({ message: `Confidential, because ${reason}` }),
  'agent/request': ({ stage, role, purpose, attempt, request }) => {
    const by = request.model === EXTRACTIVE ? ' (extractive writer)' : '';
    const again = attempt > 1 ? ` (try ${attempt}: the last reply was unusable)` : '';
    return { stage, agent: role, message: `${purpose}${by}${again}` };
  },
  'system/retry': ({ stage, role, delayMs, message }) => ({
    stage,
    agent: role,
    message: `Trying again in ${(delayMs / 1000).toFixed(1)} s. ${message}`,
  }),
  'stage/end': ({ stage, summary }) => ({ stage, agent: stage, message: summary }),
  'human/approval_requested': ({ kind }) => ({
    message: `Waiting for a person at the ${kind} gate`,
  }),
  'human/approval_resolved': ({ action, comment, tokenBudget }) => {
    const verdict = tokenBudget ? `Raised the budget to ${tokenBudget} tokens` : VERDICTS[action];
    return { message: noted(verdict, comment) };
  },
  'task/input_withdrawn': ({ title, reason, published }) =>
    published ? { message: `Withdrew the source “${title}”, which it cites: ${reason}` } : null,
  'task/correction_begun': ({ taskId, reason }) => ({
    message: noted(`Began the correction ${taskId}`, reason),
  }),
  'task/link_corrected': ({ taskId, state }) => ({
    message: `A correction of the linked article ${taskId} was ${state.replace('_', ' ')}`,
  }),
  'task/link_cleared': ({ reason }) => ({ message: noted('Cleared the flag', reason) }),
  'task/correction_ended': ({ taskId, published }) => ({
    message: `The correction ${taskId} was ${published ? 'published' : 'given up'}`,
  }),
  'task/corrects': ({ taskId }) => ({ message: `Corrects the task ${taskId}` }),
  'task/assigned': ({ owner }) => ({ message: `Gave the task to ${owner}` }),
  'task/shared': ({ sharedWith }) => ({
    message: `Shared the task with ${sharedWith.join(', ') || 'nobody'}`,
  }),
  'human/submitted': ({ comment }) => ({ message: noted('Submitted the draft', comment) }),
  'human/voted': ({ comment }) => ({ message: noted('Approved, with more needed', comment) }),
  'human/commented': ({ comments }) => ({ message: `Comments for the author: ${comments.length}` }),
  'human/comment_resolved': ({ commentId, reply }) => ({
    message: noted(`Resolved comment ${commentId}`, reply),
  }),
  'delivery/scheduled': ({ at }) => ({ message: `Scheduled for ${at}` }),
  'delivery/receipt': ({ channel, location, draft }) => ({
    agent: channel,
    message: `${draft ? 'Left as a draft at' : 'Published to'} ${location}`,
  }),
  'delivery/failed': ({ channel, message, again }) =>
    again ? { agent: channel, message: `Trying again. ${message}` } : null,
  'delivery/skipped': ({ channel, reason }) => ({
    message: noted(`Gave up the ${channel} channel`, reason),
  }),
  'system/error': ({ stage, message }) => ({ stage, message: `Failed: ${message}` }),
};

/** What an event means to someone who follows the task, or null if it is only bookkeeping. */
export function timelineEntry(event: Recorded<StreamEvent>): TimelineEntry | null {
  const line = (lines[event.type] as ((data: unknown) => Line | null) | undefined)?.(event.data);
  if (!line) return null;
  const { stage = null, agent = event.actor, message } = line;
  // SQLite cuts a text column at NUL.
  return { seq: event.seq, ts: event.ts, stage, agent, message: message.replaceAll('\0', '') };
}

const columns = (kit: ColumnKit) => ({
  taskId: kit.id('task_id').notNull(),
  seq: kit.int('seq').notNull(),
  ts: kit.time('ts').notNull(),
  stage: kit.id('stage'),
  agent: kit.id('agent').notNull(),
  message: kit.text('message').notNull(),
});

export const timelineProjection: EntryProjection<ReturnType<typeof columns>, StreamEvent> = {
  name: 'timeline',
  version: 3,
  columns,
  primaryKey: ['taskId', 'seq'],
  types: Object.keys(lines),
  texts: ['purpose', 'summary', 'comment', 'message', 'reply', 'title', 'reason', 'targetReason'],
  entries(event) {
    // Calls are also made on streams that are no task's.
    const entry = isTaskId(event.streamId) && timelineEntry(event);
    return entry ? [{ taskId: event.streamId, ...entry }] : [];
  },
};
