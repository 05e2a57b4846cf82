import type { NewEvent, Recorded } from '#event-log';
import type { ModelEvent } from '#models';
import type { TaskEvent } from '#tasks';
import type { ToolEvent } from '#tools';

export type KnownEvent = TaskEvent | ModelEvent | ToolEvent;

type EventNamed<Type extends KnownEvent['type']> = Recorded<Extract<KnownEvent, { type: Type }>>;

/** A task's whole stream, which may hold types that this library has never heard of. */
export type Events = readonly Recorded<NewEvent>[];

export function ofType<Type extends KnownEvent['type']>(
  events: Events,
  ...types: Type[]
): EventNamed<Type>[] {
  return events.filter(({ type }) => types.includes(type as Type)) as EventNamed<Type>[];
}

/** The streams that hold the configurations which a task has run under. */
export function pinsOf(events: Events): string[] {
  return [...new Set(ofType(events, 'task/started', 'task/retried').map(({ data }) => data.pin))];
}
