import { artifactSaved, isOutdated, type NewRevision, type Slot } from './artifacts.js';
import { statusEvent, type ChangeRequest, type TaskEvent } from './events.js';
import { revise, type Edit } from './revise.js';
import { foldTask, type Task } from './task.js';

/** What a fork does with the original's artifacts, besides copying them. */
export interface Inheritance {
  /** Not copied: whatever records a person's consent, such as a waiver. */
  readonly withheld: readonly Slot<unknown>[];
  /** Copied, and due to be made again. */
  readonly outdated: readonly Slot<unknown>[];
  /** Bookkeeping that has to start afresh for that. */
  readonly resets: readonly Pick<NewRevision, 'slot' | 'content' | 'author'>[];
  /** What the person who forks changes at once. */
  readonly edit: Edit | null;
}

export interface Forking extends Inheritance {
  readonly created: Extract<TaskEvent, { type: 'task/created' }>['data'];
  /** For the timeline. */
  readonly summary: string;
  readonly author: string;
  readonly pin: string;
  readonly start: boolean;
}

/**
 * A fork's first events, from the original's up to the point. `copies` are its pin and its calls.
 * No gate, approval or delivery is among them, and `task/forked` marks the end of what is inherited.
 */
export function forkEvents<Other extends { type: string; data: Record<string, unknown> }>(
  original: readonly (TaskEvent | Other)[],
  copies: readonly Other[],
  { created, withheld, outdated, resets, edit, summary, author, pin, start }: Forking,
): (TaskEvent | Other)[] {
  const task = foldTask(original);
  const inherits = (key: string): boolean => !withheld.some((slot) => slot.key === key);
  const saved = (original as readonly TaskEvent[]).flatMap(({ type, data }): TaskEvent[] =>
    type === 'artifact/saved' && inherits(data.key) ? [{ type, data }] : [],
  );
  const due = [...task.artifacts.keys()].filter(
    (key) => outdated.some((slot) => slot.key === key) || isOutdated(task, { key }),
  );
  const events: (TaskEvent | Other)[] = [
    { type: 'task/created', data: created },
    ...saved,
    ...copies,
    ...resets.map((reset) =>
      artifactSaved({
        ...reset,
        from: [],
        replaces: task.artifacts.get(reset.slot.key)?.length ?? 0,
      }),
    ),
    { type: 'task/forked', data: { summary, pin, outdated: due, requests: requestsIn(task) } },
  ];
  return [
    ...events,
    ...(edit ? revise(foldTask(events), edit, author) : []),
    start ? { type: 'task/started', data: { pin } } : statusEvent('pending'),
  ];
}

/** A request for changes permits nothing, and the work that answers it has it as an input. */
function requestsIn({ decisions }: Task): ChangeRequest[] {
  return decisions
    .filter(({ action }) => action === 'request_changes')
    .map(({ action: _action, edits: _edits, ...request }) => request);
}
