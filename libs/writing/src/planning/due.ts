import { inheritedRevision, latest, publication, type Task } from '#tasks';
import { slots } from '../slots.js';

/** The publication does not answer the plan, though nothing that it was made from has changed. */
export function isPlanUnheeded(task: Task): boolean {
  const [rendered, asked] = [latest(task, publication), latest(task, slots.arrangement)];
  if (!rendered) return true;
  // Even the same plan again, which is how a person has it rendered under new settings.
  const seen = rendered.from.find(({ key }) => key === slots.arrangement.key);
  if (seen?.revision !== asked?.revision) return true;
  // A time and a post to replace belong to one task.
  const isOriginals = rendered.revision === inheritedRevision(task, publication);
  const replaces = rendered.content.renditions.some((one) => one.replaces);
  return isOriginals && (asked !== undefined || replaces || task.earlier.length > 0);
}
