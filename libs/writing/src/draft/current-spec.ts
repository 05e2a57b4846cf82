import type { Run } from '#engine';
import { madeFrom, required, type Revision, type Task } from '#tasks';
import { slots, type PlannedSection, type Spec } from '../slots.js';
import { hasNewSpec, specOf } from './due.js';

/** What a new text of this section is made from. It is saved first if the outline has changed it. */
export function currentSpec(run: Run, task: Task, section: PlannedSection): Revision<Spec> {
  const slot = slots.spec(section.id);
  if (!hasNewSpec(task, section)) return required(task, slot);
  const from = madeFrom(required(task, slots.outline));
  return run.save({ slot, content: specOf(section), by: 'outline', from });
}
