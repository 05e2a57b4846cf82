import type { ModelEvent } from '#models';
import type { TaskEvent as EventItem } from '#sdk';
import type { TaskEvent } from '#tasks';
import { eventually } from './eventually.js';
import type { Server } from './world.js';

type Known = TaskEvent | ModelEvent;
type PayloadOf<Type> = Extract<Known, { type: Type }>['data'];

/** An event as the API gives it, or as the log does. */
type Listed = { readonly type: string } & ({ payload: unknown } | { data: unknown });

export function payloads<Type extends Known['type']>(
  events: readonly Listed[],
  type: Type,
): PayloadOf<Type>[] {
  return events
    .filter((event) => event.type === type)
    .map((event) => ('payload' in event ? event.payload : event.data) as PayloadOf<Type>);
}

export const typesOf = (events: readonly Listed[]): string[] => events.map(({ type }) => type);

export function duplicates<Item>(items: readonly Item[]): Item[] {
  return items.filter((item, index) => items.indexOf(item) !== index);
}

/** Waits until a task has an event of this type, and resolves to all its events. */
export function logged(server: Server, id: string, type: Known['type']): Promise<EventItem[]> {
  return eventually(`${type} on task ${id}`, async () => {
    const events = await server.events(id);
    return typesOf(events).includes(type) && events;
  });
}

/** The bodies of the calls whose replies are in the log. */
export async function paidBodies(server: Server, id: string): Promise<string[]> {
  const calls = await server.calls(id);
  return calls.filter(({ response }) => response).map(({ request }) => JSON.stringify(request));
}
