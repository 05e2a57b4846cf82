import { OWN_PIN } from '#engine';
import type { NewEvent, Recorded } from '#event-log';
import type { StreamEvent } from '#task-api';

type EventNamed<Type extends StreamEvent['type']> = Recorded<Extract<StreamEvent, { type: Type }>>;

/** A task's whole stream, which may hold types that this library has never heard of. */
export type Events = readonly Recorded<NewEvent>[];

export function ofType<Type extends StreamEvent['type']>(
  events: Events,
  ...types: Type[]
): EventNamed<Type>[] {
  return events.filter(({ type }) => types.includes(type as Type)) as EventNamed<Type>[];
}

/** The other streams that hold the configurations which a task has run under. */
export function pinsOf(events: Events): string[] {
  const naming = ofType(events, 'task/started', 'task/retried', 'task/forked');
  return [...new Set(naming.map(({ data }) => data.pin))].filter((pin) => pin !== OWN_PIN);
}
