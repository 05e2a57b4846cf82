import { agentAuthor, isPerson, revisionsOf, type Task } from '#tasks';
import { OUTLINE } from '../gates.js';
import { slots } from '../slots.js';

/** A person has confirmed the outliner's latest proposal, or made it their own. */
export function isOutlineConfirmed(task: Task): boolean {
  const revisions = revisionsOf(task, slots.outline);
  const proposed = revisions.findLast(({ author }) => author === agentAuthor('outline'));
  const isSince = ({ revision }: { revision: number }): boolean =>
    revision >= (proposed?.revision ?? 0);
  return (
    task.decisions.some(
      ({ kind, action, covers }) =>
        kind === OUTLINE && action === 'approve' && covers.some(isSince),
    ) || revisions.filter(isSince).some(({ author }) => isPerson(author))
  );
}
