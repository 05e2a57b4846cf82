import { Refusal } from '#errors';
import { artifactSaved, type Slot } from './artifacts.js';
import { mayBePublished } from './delivery/due.js';
import { statusEvent, type Dependency, type TaskEvent } from './events.js';
import { hasEnded, SCHEDULED } from './status.js';
import type { Task } from './task.js';

/** A person's change to a task's artifacts. */
export interface Edit {
  /** For the timeline. */
  readonly summary: string;
  readonly changes: readonly {
    readonly slot: Slot<unknown>;
    readonly content: unknown;
    /** May have been replaced since. The pipeline then brings the edit up to date. */
    readonly from?: readonly Dependency[];
  }[];
}

export function assertEditable(task: Task): void {
  if (hasEnded(task.status)) {
    throw new Refusal('conflict', `A task that is ${task.status} cannot be edited.`);
  }
  if (mayBePublished(task)) {
    throw new Refusal('conflict', 'Publishing has begun, so the task cannot be edited.');
  }
}

/** Saves the revisions, closes the open gate, voids any approval to publish, and sets the task going. */
export function revise(task: Task, { summary, changes }: Edit, author: string): TaskEvent[] {
  assertEditable(task);
  const { pin, status } = task;
  const saved = changes.map(({ slot, content, from = [] }) => {
    const replaces = task.artifacts.get(slot.key)?.length ?? 0;
    return artifactSaved({ slot, content, author, from, replaces });
  });
  const events: TaskEvent[] = [
    ...saved,
    { type: 'task/revised', data: { summary, started: pin !== null } },
  ];
  if (status === 'failed' && pin !== null) events.push({ type: 'task/retried', data: { pin } });
  if (['failed', 'awaiting_approval', 'delivering', SCHEDULED].includes(status)) {
    events.push(statusEvent('pending'));
  }
  return events;
}
