import { areLatest, latest, revisionsOf, type Task } from '#tasks';
import { slots, type Proposal } from '../parts/slots.js';

export interface Request {
  readonly id: string;
  readonly instruction: string;
  /** Null leaves it to a model to find where the change belongs. */
  readonly keys: readonly string[] | null;
}

/** A change that was asked for in words, directly or at a gate, and has no proposal yet. */
export function openRequest(task: Task): Request | undefined {
  const direct = latest(task, slots.request);
  const sentBack = task.decisions.findLast(
    ({ action, comment }) => action === 'request_changes' && comment,
  );
  const requests: Request[] = [
    ...(direct ? [{ id: `request:${direct.revision}`, ...direct.content }] : []),
    ...(sentBack
      ? [{ id: sentBack.approvalId, instruction: sentBack.comment ?? '', keys: null }]
      : []),
  ];
  const answered = revisionsOf(task, slots.proposal).map(({ content }) => content.answers);
  return requests.find(({ id }) => !answered.includes(id));
}

/** The latest, until it is discarded or any artifact that it is about has changed. */
export function openProposal(task: Task): Proposal | undefined {
  const saved = latest(task, slots.proposal);
  if (!saved || saved.content.discarded || openRequest(task)) return undefined;
  return areLatest(task, [...saved.from, ...saved.content.changes]) ? saved.content : undefined;
}
