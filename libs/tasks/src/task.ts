import type { NewEvent } from '#event-log';
import type { Post } from './delivery/events.js';
import {
  evolveDeliveries,
  retryDeliveries,
  type Delivery,
  type DeliveryStep,
} from './delivery/state.js';
import { withAllotment, withBudget, withShortfall, type Allotment } from './allotment.js';
import type { Action, Artifact, ForkOrigin, Gate, TaskEvent } from './events.js';
import { evolveFlags, type Flags } from './flags.js';
import type { Scope } from './scope.js';
import { evolveComments, type Comment } from './signoff/comments.js';
import { evolveSignoff, initialSignoff, type Signoff } from './signoff/signoff.js';
import { isAtRest } from './status.js';

export interface Decision extends Gate {
  readonly action: Action;
  readonly comment: string | undefined;
  /** The task's `edits` when it was made. */
  readonly edits: number;
}

/** What a fork began with. */
export interface Inherited {
  readonly pin: string;
  /** By artifact, the last revision that was copied. */
  readonly revisions: ReadonlyMap<string, number>;
  readonly outdated: ReadonlySet<string>;
}

export interface Task {
  version: number;
  brief: string;
  target: string;
  targetReason?: string | undefined;
  options: Readonly<Record<string, unknown>>;
  /** One of the lifecycle's or, while running, one that the pipeline names. */
  status: string;
  /** Null until the task starts. */
  pin: string | null;
  /** The most tokens that its calls may take, or null for no cap. */
  tokenBudget: number | null;
  /** Null unless a batch has given it a turn or tokens. */
  allotment: Allotment | null;
  scope: Scope | null;
  /** Why it was marked, or null. A base that is marked later counts too: see `Confidentiality`. */
  confidential: string | null;
  forkedFrom: ForkOrigin | null;
  inherited: Inherited | null;
  /** The version at the latest retry, or at the fork. */
  retriedAt: number;
  retries: number;
  /** How many times a person has changed an artifact. */
  edits: number;
  /** The one runner that may commit. */
  claim: string | null;
  stage: string | null;
  /** Every revision of each artifact, oldest first. */
  readonly artifacts: Map<string, Artifact[]>;
  gate: Gate | null;
  readonly decisions: Decision[];
  signoff: Signoff;
  comments: readonly Comment[];
  flags: Flags | null;
  /** By `deliveryKey`. */
  readonly deliveries: Map<string, Delivery>;
  /** The posts of the task that it corrects. */
  earlier: readonly Post[];
}

export const initialTask = (): Task => ({
  version: 0,
  brief: '',
  target: '',
  options: {},
  status: 'pending',
  pin: null,
  tokenBudget: null,
  allotment: null,
  scope: null,
  confidential: null,
  forkedFrom: null,
  inherited: null,
  retriedAt: 0,
  retries: 0,
  edits: 0,
  claim: null,
  stage: null,
  artifacts: new Map(),
  gate: null,
  decisions: [],
  signoff: initialSignoff(),
  comments: [],
  flags: null,
  deliveries: new Map(),
  earlier: [],
});

export const isRunnable = (task: Task): boolean => task.pin !== null && !isAtRest(task.status);

/**
 * Updates `task` in place, since copying its maps for each event would make a fold quadratic.
 * Other libraries' events on the stream only count towards the version. An event that is not in
 * the log yet has no actor.
 */
export function evolveTask(task: Task, next: NewEvent & { readonly actor?: string }): Task {
  const { type, data } = next as TaskEvent;
  const by = next.actor ?? '';
  task.version++;
  task.signoff = evolveSignoff(task.signoff, next as TaskEvent, by, task.version);
  task.comments = evolveComments(task.comments, next as TaskEvent, by);
  task.flags = evolveFlags(task.flags, next, task.version);
  switch (type) {
    case 'task/created':
      return Object.assign(task, data);
    case 'task/forked':
      return withInheritance(task, data);
    case 'task/started':
      return Object.assign(task, { pin: data.pin });
    case 'task/allotted':
      return withAllotment(task, data);
    case 'task/allotment_reached':
      return withShortfall(task);
    case 'task/scoped':
      return Object.assign(task, { scope: data });
    case 'task/marked_confidential':
      return Object.assign(task, { confidential: data.reason });
    case 'task/retried':
      task.retries++;
      retryDeliveries(task.deliveries, data.channel);
      return Object.assign(task, { pin: data.pin, retriedAt: task.version });
    case 'task/revised':
      return Object.assign(task, { edits: task.edits + 1 });
    case 'task/claimed':
      return Object.assign(task, { claim: data.claim });
    case 'task/status':
      task.status = data.status;
      if (data.status !== 'awaiting_approval') task.gate = null;
      // A run ends when its task comes to rest, and must not come back to life with the task.
      return isAtRest(data.status) ? Object.assign(task, { claim: null, stage: null }) : task;
    case 'stage/start':
      return Object.assign(task, { stage: data.stage });
    case 'stage/end':
      return Object.assign(task, { stage: null });
    case 'artifact/saved':
      task.artifacts.set(data.key, [...(task.artifacts.get(data.key) ?? []), data]);
      return task;
    case 'human/approval_requested':
      return Object.assign(task, { gate: data });
    case 'human/approval_resolved':
      if (task.gate) {
        const { action, comment } = data;
        task.decisions.push({ ...task.gate, action, comment, edits: task.edits });
      }
      task.gate = null;
      return data.tokenBudget === undefined ? task : withBudget(task, data.tokenBudget);
    case 'task/corrects':
      return Object.assign(task, { earlier: data.posts ?? [] });
    case 'delivery/intent':
    case 'delivery/progress':
    case 'delivery/receipt':
    case 'delivery/failed':
    case 'delivery/held':
    case 'delivery/released':
    case 'delivery/skipped':
      evolveDeliveries(task.deliveries, next as DeliveryStep);
      return task;
    default:
      return task;
  }
}

export function foldTask(events: readonly NewEvent[]): Task {
  return events.reduce(evolveTask, initialTask());
}

function withInheritance(
  task: Task,
  { pin, outdated, requests }: Extract<TaskEvent, { type: 'task/forked' }>['data'],
): Task {
  for (const { comment, ...gate } of requests) {
    task.decisions.push({ ...gate, action: 'request_changes', comment, edits: task.edits });
  }
  const revisions = new Map([...task.artifacts].map(([key, all]) => [key, all.length]));
  const inherited = { pin, revisions, outdated: new Set(outdated) };
  // Unusable replies that were copied must not use up the fork's own attempts.
  return Object.assign(task, { inherited, retriedAt: task.version });
}
