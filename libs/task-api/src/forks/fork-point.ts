import type { Recorded } from '#event-log';
import type { Task } from '#tasks';
import { lastInherited, upTo, type Point } from '../replay/point.js';
import type { StreamEvent } from '../task-streams.js';

/** The events that a fork starts from. It never takes half of what was saved together. */
export function forkPoint<E extends Recorded>(events: readonly E[], at?: Point): readonly E[] {
  let seq = Math.max(upTo(events, at).length, lastInherited(events) + 1);
  while (goTogether(events[seq - 1], events[seq])) seq++;
  return events.slice(0, seq);
}

/** A point before the start has no pin yet, and takes the one that the task started under. */
export function pinAt(then: Task, all: readonly StreamEvent[]): string | undefined {
  return (
    then.pin ?? then.inherited?.pin ?? all.find((event) => event.type === 'task/started')?.data.pin
  );
}

function goTogether(event: Recorded | undefined, next: Recorded | undefined): boolean {
  return (
    next?.type === 'artifact/saved' &&
    next.commandId === event?.commandId &&
    (event.type === 'task/created' || event.type === 'artifact/saved')
  );
}
