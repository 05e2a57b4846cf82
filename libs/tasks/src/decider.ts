import { Refusal } from '#errors';
import type { Command, Decider } from '#event-log';
import { saveArtifact, type Slot } from './artifacts.js';
import { confirmDeliveries, dueDeliveries, mayBePublished } from './deliveries.js';
import { statusEvent, type TaskEvent } from './events.js';
import { resolveGate, type Resolution } from './gates.js';
import { evolveTask, hasEnded, initialTask, type Task } from './task.js';

/** Something that a person supplies with the brief, such as a source. */
export interface Input {
  readonly slot: Slot<unknown>;
  readonly content: unknown;
}

type Creation = {
  readonly brief: string;
  readonly target: string;
  readonly options: Record<string, unknown>;
  readonly tokenBudget?: number;
  readonly inputs: readonly Input[];
  readonly author: string;
  /** Null leaves the task waiting for `StartTask`. */
  readonly pin: string | null;
};

export type TaskCommand =
  | Command<'CreateTask', Creation>
  | Command<'StartTask', { pin: string }>
  | Command<'Approve', Resolution>
  | Command<'CancelTask', Record<string, never>>
  /** A null pin keeps the configuration that the task has. */
  | Command<'RetryTask', { pin: string | null }>;

export const noSuchTask = (): Refusal => new Refusal('not_found', 'There is no such task.');

function decide({ type, data }: TaskCommand, task: Task): TaskEvent[] {
  if (type === 'CreateTask') return create(task, data);
  if (task.version === 0) throw noSuchTask();
  switch (type) {
    case 'StartTask':
      return start(task, data.pin);
    case 'Approve':
      return [...resolveGate(task, data), ...confirmDeliveries(task, data)];
    case 'CancelTask':
      return cancel(task);
    case 'RetryTask':
      return retry(task, data.pin);
  }
}

export const taskDecider = {
  decide,
  evolve: evolveTask,
  initialState: initialTask,
} satisfies Decider<Task, TaskCommand, TaskEvent>;

function create(
  task: Task,
  { brief, target, options, tokenBudget, inputs, author, pin }: Creation,
): TaskEvent[] {
  if (task.version > 0) throw new Refusal('conflict', 'The task already exists.');
  return [
    {
      type: 'task/created',
      data: { brief, target, options, tokenBudget: tokenBudget ?? null, forkedFrom: null },
    },
    ...inputs.map((input) => saveArtifact(task, { ...input, author, from: [], replaces: 0 })),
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

function retry(task: Task, newPin: string | null): TaskEvent[] {
  const pin = newPin ?? task.pin;
  if (task.status !== 'failed' || pin === null) throw cannot('retried', task);
  return [
    { type: 'task/retried', data: { pin } },
    statusEvent(dueDeliveries(task) ? 'delivering' : 'pending'),
  ];
}

function cannot(verb: string, { status }: Task): Refusal {
  return new Refusal('conflict', `A task that is ${status} cannot be ${verb}.`);
}
