import { isPerson, revisionsOf, type Task } from '#tasks';
import { OUTLINE } from '../gates.js';
import { slots } from '../slots.js';

/** A person has confirmed the outline or made it their own. No model outlines the task again. */
export function isOutlineConfirmed(task: Task): boolean {
  return (
    task.decisions.some(({ kind, action }) => kind === OUTLINE && action === 'approve') ||
    revisionsOf(task, slots.outline).some(({ author }) => isPerson(author))
  );
}
