import type { EventLog, Interest, Recorded } from '#event-log';

/** All the stretches of a read, as one. */
export async function readFeed(
  log: EventLog,
  ...range: [interest: Interest, after: number, upTo: number]
): Promise<{ events: Recorded[]; erased: Map<string, number> }> {
  const all = { events: [] as Recorded[], erased: new Map<string, number>() };
  for await (const { events, erased } of log.feed.read(...range)) {
    all.events.push(...events);
    for (const [streamId, id] of erased) all.erased.set(streamId, id);
  }
  return all;
}
