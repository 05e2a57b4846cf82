import type { Recorded } from '#event-log';
import { authorsOf, BUDGET, evolveTask, initialTask, PUBLISH } from '#tasks';
import type { Failure, Task, TaskEvent } from '#tasks';
import { outcomesOf, type Outcome } from './outcomes.js';

export interface Wait {
  readonly approvalId: string;
  readonly gate: string;
  /** The one that a delivery's gate is about. */
  readonly channel: string | null;
  readonly role: 'author' | 'approver';
  /** Null if anyone with the role will do. */
  readonly actors: readonly string[] | null;
  readonly openComments: number;
}

type Happening =
  | { readonly kind: 'waiting'; readonly wait: Wait }
  | { readonly kind: 'failed'; readonly failure: Failure | null }
  | { readonly kind: 'published' | 'drafted' };

/** A task that waits or has failed may be out on some of its channels, so all news has them. */
export type News = Happening & { readonly at: string; readonly deliveries: readonly Outcome[] };

/** The little of a task that notices need. */
export interface Story extends Pick<Task, 'confidential' | 'scope'> {
  /** Its brief, until it has a title. */
  readonly title: string;
  /** Approvers can see it. */
  readonly offered: boolean;
  /** By the `seq` of the event that made it. Of its waits, only one that is still open is here. */
  readonly news: ReadonlyMap<number, News>;
}

const TURNING_TYPES: readonly TaskEvent['type'][] = [
  'human/approval_requested',
  'human/submitted',
  'human/commented',
  'human/comment_resolved',
  'task/assigned',
  'task/ruled',
];
export const NEWS_TYPES: readonly string[] = [...TURNING_TYPES, 'task/status'];

/** Spares reading a task for each stage that it enters. */
export const mayBeNews = ({ type, data }: TaskEvent): boolean =>
  type !== 'task/status' || data.status === 'failed' || data.status === 'done';

export function storyOf(events: readonly Recorded<TaskEvent>[]): Story {
  const task = initialTask();
  const news = new Map<number, News>();
  let title: string | undefined;
  let failure: Failure | null = null;
  let turn = { key: '', seq: 0, at: '' };
  for (const event of events) {
    evolveTask(task, event);
    const { type, data, seq, ts: at } = event;
    // The budget gate is about no text, so its title is not the content's.
    if (type === 'human/approval_requested' && data.kind !== BUDGET) title = data.title;
    if (type === 'system/error') failure = data;
    if (type === 'task/status' && data.status === 'failed') {
      news.set(seq, { kind: 'failed', failure, at, deliveries: outcomesOf(task) });
    }
    if (type === 'task/status' && data.status === 'done') {
      const deliveries = outcomesOf(task);
      const has = (state: Outcome['state']): boolean =>
        deliveries.some((one) => one.state === state);
      if (has('published')) news.set(seq, { kind: 'published', at, deliveries });
      else if (has('draft')) news.set(seq, { kind: 'drafted', at, deliveries });
    }
    if (TURNING_TYPES.includes(type) && turnOf(task) !== turn.key) {
      turn = { key: turnOf(task), seq, at };
    }
  }
  const wait = waitOf(task);
  if (wait)
    news.set(turn.seq, { kind: 'waiting', wait, at: turn.at, deliveries: outcomesOf(task) });
  const { confidential, scope, brief, signoff } = task;
  return { confidential, scope, title: title ?? brief, offered: signoff.offered, news };
}

/** It changes when the task comes to other people, and not when one of several approvers votes. */
function turnOf({ gate, signoff: { waitsFor, owner, rule } }: Task): string {
  return JSON.stringify([
    gate?.approvalId,
    waitsFor,
    waitsFor === 'author' ? owner : rule.approvers,
  ]);
}

function waitOf({ gate, signoff }: Task): Wait | null {
  const { waitsFor: role, owner, rule, votes, openComments } = signoff;
  if (!gate || !role) return null;
  const barred = gate.kind === PUBLISH ? [...authorsOf(signoff), ...votes] : [];
  const approvers = rule.approvers?.filter((actor) => !barred.includes(actor)) ?? null;
  const actors = role === 'author' ? [owner] : approvers;
  const { approvalId, kind, channel = null } = gate;
  return { approvalId, gate: kind, channel, role, actors, openComments };
}
