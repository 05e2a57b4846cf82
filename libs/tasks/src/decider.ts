import type { Principal } from '#access';
import { Refusal } from '#errors';
import type { Command, Decider } from '#event-log';
import { saveArtifact, type Slot } from './artifacts.js';
import { dueDeliveries, mayBePublished } from './delivery/due.js';
import { failedDelivery, skipDelivery } from './delivery/with-people.js';
import { boundEvents, statusEvent, type ForkOrigin, type TaskEvent } from './events.js';
import type { Scope } from './scope.js';
import { resolveComment } from './signoff/comments.js';
import { pinRule, reassign, share } from './signoff/ownership.js';
import type { Rule } from './signoff/rule.js';
import { submit, vote, type Vote } from './signoff/vote.js';
import { hasEnded } from './status.js';
import { evolveTask, initialTask, type Task } from './task.js';

/** Something that a person supplies with the brief, such as a source. */
export interface Input {
  readonly slot: Slot<unknown>;
  readonly content: unknown;
}

type Creation = {
  readonly brief: string;
  readonly target: string;
  readonly forkedFrom?: ForkOrigin | undefined;
  readonly targetReason?: string | undefined;
  readonly options: Record<string, unknown>;
  readonly tokenBudget?: number;
  readonly scope?: Scope | null;
  readonly confidential?: string | null;
  readonly inputs: readonly Input[];
  readonly author: string;
  /** Null leaves the task waiting for `StartTask`. */
  readonly pin: string | null;
  readonly rule: Rule;
};

/** What a task may read under a new pin, where that is more than before. */
type Widened = { readonly scope?: Scope | null; readonly confidential?: string | null };

export type TaskCommand =
  | Command<'CreateTask', Creation>
  | Command<'StartTask', { pin: string; rule: Rule } & Widened>
  | Command<'Approve', Vote>
  | Command<'Submit', { approvalId: string; comment?: string | undefined }>
  | Command<'ResolveComment', { commentId: string; reply?: string | undefined }>
  | Command<'Reassign', { owner: string; by: Principal }>
  | Command<'Share', { sharedWith: readonly string[]; by: Principal }>
  | Command<'ApplyRule', { rule: Rule }>
  | Command<'CancelTask', Record<string, never>>
  | Command<'SkipDelivery', { channel: string; reason: string }>
  /** A null pin keeps the configuration that the task has. */
  | Command<'RetryTask', { pin: string | null; channel?: string | undefined } & Widened>;

export const noSuchTask = (): Refusal => new Refusal('not_found', 'There is no such task.');

function decide({ type, data }: TaskCommand, task: Task): TaskEvent[] {
  if (type === 'CreateTask') return create(task, data);
  if (task.version === 0) throw noSuchTask();
  switch (type) {
    case 'StartTask':
      return [...pinRule(task.signoff, data.rule), ...bounds(data), ...start(task, data.pin)];
    case 'Approve':
      return vote(task, data);
    case 'Submit':
      return submit(task, data);
    case 'ResolveComment':
      if (hasEnded(task.status)) throw cannot('changed', task);
      return resolveComment(task.comments, data);
    case 'Reassign':
      return reassign(task.signoff, data.owner, data.by);
    case 'Share':
      return share(task.signoff, data.sharedWith, data.by);
    case 'ApplyRule':
      if (hasEnded(task.status) || dueDeliveries(task))
        throw cannot('put under another rule', task);
      return pinRule(task.signoff, data.rule);
    case 'CancelTask':
      return cancel(task);
    case 'RetryTask':
      return [...bounds(data), ...retry(task, data.pin, data.channel)];
    case 'SkipDelivery':
      return skipDelivery(task, data.channel, data.reason);
  }
}

export const taskDecider = {
  decide,
  evolve: evolveTask,
  initialState: initialTask,
} satisfies Decider<Task, TaskCommand, TaskEvent>;

const bounds = ({ scope = null, confidential = null }: Widened): TaskEvent[] =>
  boundEvents(scope, confidential);

function create(task: Task, creation: Creation): TaskEvent[] {
  const { brief, target, targetReason, options, tokenBudget = null } = creation;
  const { inputs, author, pin, rule, forkedFrom = null } = creation;
  if (task.version > 0) throw new Refusal('conflict', 'The task already exists.');
  return [
    {
      type: 'task/created',
      data: {
        brief,
        target,
        options,
        tokenBudget,
        forkedFrom,
        ...(targetReason && { targetReason }),
      },
    },
    ...pinRule(task.signoff, rule),
    ...inputs.map((input) => saveArtifact(task, { ...input, author, from: [], replaces: 0 })),
    ...bounds(creation),
    pin === null ? statusEvent('pending') : { type: 'task/started', data: { pin } },
  ];
}

function start(task: Task, pin: string): TaskEvent[] {
  if (hasEnded(task.status)) throw cannot('started', task);
  if (task.pin !== null) throw new Refusal('conflict', 'The task has already started.');
  return [{ type: 'task/started', data: { pin: task.inherited?.pin ?? pin } }];
}

function cancel(task: Task): TaskEvent[] {
  if (task.status === 'cancelled') return [];
  if (hasEnded(task.status)) throw cannot('cancelled', task);
  if (mayBePublished(task)) {
    throw new Refusal('conflict', 'Publishing has begun, so the task cannot be cancelled.');
  }
  return [statusEvent('cancelled')];
}

function retry(task: Task, newPin: string | null, channel: string | undefined): TaskEvent[] {
  const pin = newPin ?? task.pin;
  const mayRetry = channel === undefined ? task.status === 'failed' : failedDelivery(task, channel);
  if (!mayRetry || pin === null) throw cannot('retried', task);
  return [
    { type: 'task/retried', data: { pin, ...(channel !== undefined && { channel }) } },
    statusEvent(dueDeliveries(task) ? 'delivering' : 'pending'),
  ];
}

function cannot(verb: string, { status }: Task): Refusal {
  return new Refusal('conflict', `A task that is ${status} cannot be ${verb}.`);
}
