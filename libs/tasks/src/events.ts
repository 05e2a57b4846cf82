import { z } from 'zod';
import { eventType, unchanged, type EventOf } from '#event-log';
import { deliveryEvents } from './delivery/events.js';
import { allotmentEvents } from './allotment.js';
import { flagEvents } from './flags.js';
import { scopeEvents, type Scope } from './scope.js';
import { signoffEvents } from './signoff/events.js';

export const Action = z.enum(['approve', 'reject', 'request_changes']);
export type Action = z.infer<typeof Action>;

const Dependency = z.strictObject({
  key: z.string(),
  revision: z.int(),
  /** A change to it calls for checking the artifact again. Without this, for making it again. */
  recheck: z.literal(true).optional(),
});
export type Dependency = z.infer<typeof Dependency>;

const Artifact = z.strictObject({
  key: z.string(),
  revision: z.int(),
  hash: z.string(),
  /** A person's actor name, or `agent:<role>`. */
  author: z.string(),
  /** The model call that it came from, if it came from one. */
  step: z.string().optional(),
  from: z.array(Dependency),
  content: z.unknown(),
});
export type Artifact = z.infer<typeof Artifact>;

const Gate = z.strictObject({
  approvalId: z.string(),
  kind: z.string(),
  /** The channel that a delivery's gate is about. */
  channel: z.string().optional(),
  title: z.string(),
  /** What the person deciding should know. */
  note: z.string().optional(),
  /** Why it cannot be approved as it stands. It can still be rejected or sent back. */
  blocker: z.string().optional(),
  extractive: z.boolean(),
  /** The exact revisions that the decision is about. */
  covers: z.array(Artifact.pick({ key: true, revision: true, hash: true })),
});
export type Gate = z.infer<typeof Gate>;

const ChangeRequest = Gate.omit({ channel: true }).extend({ comment: z.string().optional() });
export type ChangeRequest = z.infer<typeof ChangeRequest>;

export const ForkOrigin = z.strictObject({
  taskId: z.string(),
  seq: z.int(),
  /** That task, the one that it was forked from, and so on, so that no link depends on another. */
  lineage: z.array(z.string()),
});
export type ForkOrigin = z.infer<typeof ForkOrigin>;

export const Failure = z.strictObject({
  code: z.string(),
  message: z.string(),
  stage: z.string().nullable(),
});
export type Failure = z.infer<typeof Failure>;

export const taskEvents = {
  'task/created': eventType(
    z
      .strictObject({
        brief: z.string(),
        target: z.string(),
        options: z.record(z.string(), z.unknown()),
        /** The most tokens that its calls may take, or null for no cap. */
        tokenBudget: z.int().nullable(),
        forkedFrom: ForkOrigin.nullable(),
        /** Why the supervisor chose the target, if nobody named one. */
        targetReason: z.string().optional(),
      })
      .describe('A task was created. It is the first event of its stream.'),
    // Version 1 knew no forks, and left the budget out where there was none.
    (v1) => ({ ...v1, tokenBudget: v1['tokenBudget'] ?? null, forkedFrom: null }),
    unchanged,
  ),
  'task/forked': eventType(
    z
      .strictObject({
        summary: z.string(),
        /** What it is to run under, whenever it starts. */
        pin: z.string(),
        /** The artifacts that the fork's changes bear on, which are to be made again. */
        outdated: z.array(z.string()),
        requests: z.array(ChangeRequest),
      })
      .describe(
        "The task is a fork. Everything before this in its stream is a copy of the original's " +
          'work.',
      ),
  ),
  'task/copied': eventType(
    z
      .strictObject({ taskId: z.string(), seq: z.int() })
      .describe(
        'It has taken texts from a task that is not in its lineage, as that stood at `seq`.',
      ),
  ),
  'task/started': eventType(
    z
      .strictObject({ pin: z.string() })
      .describe('It was started. `pin` names the configuration which it runs under.'),
  ),
  'task/retried': eventType(
    z
      .strictObject({ pin: z.string(), channel: z.string().optional() })
      .describe(
        'A person retried it. With a `channel`, the other deliveries that failed stay as they ' +
          'are.',
      ),
    unchanged,
  ),
  'task/revised': eventType(
    z
      .strictObject({ summary: z.string(), started: z.boolean() })
      .describe(
        'A person changed the artifacts just before this. That voids any approval to publish.',
      ),
  ),
  'task/claimed': eventType(
    z
      .strictObject({ claim: z.string() })
      .describe('A process began to run it. Any earlier runner has to stop.'),
  ),
  'task/status': eventType(z.strictObject({ status: z.string() }).describe('Its status changed.')),
  'stage/start': eventType(z.strictObject({ stage: z.string() }).describe('A stage began.')),
  'stage/end': eventType(
    z.strictObject({ stage: z.string(), summary: z.string() }).describe('A stage ended.'),
  ),
  'artifact/saved': eventType(
    Artifact.describe('A new revision of an artifact, such as the outline or a section.'),
  ),
  'human/approval_requested': eventType(
    Gate.describe('A gate opened. `covers` names the exact revisions that are to be decided on.'),
    unchanged,
  ),
  'human/approval_resolved': eventType(
    z
      .strictObject({
        approvalId: z.string(),
        action: Action,
        comment: z.string().optional(),
        /** The new cap, when the budget gate is approved. */
        tokenBudget: z.int().optional(),
      })
      .describe('A person decided at the gate, which closes it.'),
  ),
  'system/error': eventType(Failure.describe('The task failed.')),
  ...deliveryEvents,
  ...signoffEvents,
  ...flagEvents,
  ...scopeEvents,
  ...allotmentEvents,
};

export type TaskEvent = EventOf<typeof taskEvents>;

export const statusEvent = (status: string): TaskEvent => ({
  type: 'task/status',
  data: { status },
});

/** What a new task may read, and why it is confidential. With neither, there is nothing to log. */
export function boundEvents(scope: Scope | null, reason: string | null): TaskEvent[] {
  return [
    ...(scope ? [{ type: 'task/scoped', data: scope } as const] : []),
    ...(reason === null ? [] : [{ type: 'task/marked_confidential', data: { reason } } as const]),
  ];
}
