import { z } from 'zod';
import type { Recorded } from '#event-log';
import { EXTRACTIVE } from '#models';
import { Arrival } from '#tasks';
import { BUDGET, evolveSignoff, Failure, ForkOrigin, initialSignoff, noSuchTask } from '#tasks';
import { evolveFlags, FLAG_TYPES, Flags, Signoff, SIGNOFF_TYPES, type TaskEvent } from '#tasks';
import type { StreamEvent } from '../task-streams.js';
import { noUsage, TaskUsage, withReply } from './usage.js';

export const TaskSummary = z.object({
  id: z.string(),
  status: z.string(),
  version: z.int().describe('The seq of the latest event that this reflects.'),
  target: z.string(),
  brief: z.string(),
  title: z.string().nullable(),
  approval: z
    .object({
      id: z.string(),
      kind: z.string(),
      channel: z.string().optional().describe("The one that a delivery's gate is about."),
      note: z.string().nullable(),
      blocker: z.string().nullable().describe('Why it cannot be approved as it stands.'),
    })
    .nullable(),
  signoff: Signoff,
  flags: Flags.nullable(),
  usage: TaskUsage,
  tokenBudget: z.int().nullable().describe('The cap on usage.totalTokens.'),
  error: Failure.nullable(),
  extractive: z.boolean().describe('The built-in extractive writer was used, not a model.'),
  confidential: z.boolean().describe('Its text goes only to endpoints that are marked internal.'),
  published: z.array(z.object({ channel: z.string(), ...Arrival.shape })),
  forkedFrom: z
    .object(ForkOrigin.shape)
    .nullable()
    .describe('`lineage` lists every ancestor, nearest first.'),
  createdBy: z.string(),
  createdAt: z.string(),
  updatedAt: z.string(),
});
export type TaskSummary = z.infer<typeof TaskSummary>;

export const TaskListItem = TaskSummary.meta({ id: 'TaskSummary' });

type Created = Recorded<Extract<StreamEvent, { type: 'task/created' }>>;

/** The types that change a summary's contents. */
export const SUMMARY_TYPES: readonly StreamEvent['type'][] = [
  ...SIGNOFF_TYPES,
  ...FLAG_TYPES,
  'task/started',
  'task/retried',
  'task/revised',
  'task/marked_confidential',
  'agent/response',
  'agent/reused',
  'delivery/receipt',
  'delivery/skipped',
  'system/error',
];

/** The one fold behind both the `tasks` table and a read by id. */
export function summarise(
  task: TaskSummary | null,
  event: Recorded<StreamEvent>,
): TaskSummary | null {
  const { type, actor, seq: version, ts: updatedAt } = event;
  const before = type === 'task/created' ? created(event) : task;
  if (!before) return null;
  // Spelled out, since V8 takes ten times as long to spread a copy of a copy.
  const next: TaskSummary = {
    id: before.id,
    status: before.status,
    version,
    target: before.target,
    brief: before.brief,
    title: before.title,
    approval: before.approval,
    signoff: evolveSignoff(before.signoff, event as TaskEvent, actor, version),
    flags: evolveFlags(before.flags, event, version),
    usage: before.usage,
    tokenBudget: before.tokenBudget,
    error: before.error,
    extractive: before.extractive,
    confidential: before.confidential,
    published: before.published,
    forkedFrom: before.forkedFrom,
    createdBy: before.createdBy,
    createdAt: before.createdAt,
    updatedAt,
  };
  return Object.assign(next, changeOf(before, event));
}

export function summaryOf(events: readonly Recorded<StreamEvent>[]): TaskSummary {
  const summary = events.reduce(summarise, null);
  if (!summary) throw noSuchTask();
  return summary;
}

function created({ streamId, seq, ts, actor, data }: Created): TaskSummary {
  return {
    id: streamId,
    status: 'pending',
    version: seq,
    target: data.target,
    brief: data.brief,
    title: null,
    approval: null,
    signoff: initialSignoff(),
    flags: null,
    usage: { ...noUsage, byStage: {} },
    tokenBudget: data.tokenBudget,
    error: null,
    extractive: false,
    confidential: false,
    published: [],
    forkedFrom: data.forkedFrom,
    createdBy: actor,
    createdAt: ts,
    updatedAt: ts,
  };
}

function changeOf(task: TaskSummary, { type, data }: StreamEvent): Partial<TaskSummary> {
  switch (type) {
    case 'task/status':
      return data.status === 'awaiting_approval' ? data : { status: data.status, approval: null };
    case 'task/retried':
    case 'delivery/skipped':
      return { error: null };
    case 'task/marked_confidential':
      return { confidential: true };
    case 'agent/response':
      return {
        usage: withReply(task.usage, data),
        extractive: task.extractive || data.model === EXTRACTIVE,
      };
    case 'agent/reused':
      return { extractive: task.extractive || data.model === EXTRACTIVE };
    case 'human/approval_requested':
      return {
        // The budget gate is about no text, so its title is not the content's.
        title: data.kind === BUDGET ? task.title : data.title,
        // A failed delivery that is held for a person is no longer a failure.
        error: null,
        approval: {
          id: data.approvalId,
          kind: data.kind,
          ...(data.channel && { channel: data.channel }),
          note: data.note ?? null,
          blocker: data.blocker ?? null,
        },
      };
    case 'human/approval_resolved':
      return { tokenBudget: data.tokenBudget ?? task.tokenBudget };
    case 'delivery/receipt': {
      const { approvalId: _approvalId, ...arrival } = data;
      return { published: [...task.published, arrival] };
    }
    case 'system/error':
      return { error: data };
    default:
      return {};
  }
}
