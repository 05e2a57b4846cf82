import { agentAuthor, areLatest, isPerson, revisionsOf, type Task } from '#tasks';
import { OUTLINE } from '../gates.js';
import { slots } from '../slots.js';

/** A person has confirmed the outliner's latest proposal, or made it their own after a revision. */
export function isOutlineConfirmed(task: Task, after = 0): boolean {
  const revisions = revisionsOf(task, slots.outline);
  const proposed = revisions.findLast(({ author }) => author === agentAuthor('outline'));
  const isSince = ({ revision }: { revision: number }): boolean =>
    revision >= (proposed?.revision ?? 0);
  return (
    task.decisions.some(
      ({ kind, action, covers }) =>
        kind === OUTLINE && action === 'approve' && covers.some(isSince),
    ) ||
    revisions
      .slice(after)
      .filter(isSince)
      .some(({ author }) => isPerson(author))
  );
}

export function isOutlineSentBack(task: Task): boolean {
  const last = task.decisions.findLast(({ kind }) => kind === OUTLINE);
  return last?.action === 'request_changes' && areLatest(task, last.covers);
}
