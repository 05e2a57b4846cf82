import { z } from 'zod';
import { decodeStream, eventType, logEvents, type EventRow, type EventTypes } from '#event-log';
import { taskEvents } from '#tasks';
import type { Events } from '../record/events.js';

const Metadata = z.object({ v: z.int().min(1).max(1000) });

const asItIs = <T>(payload: T): T => payload;

/** The types whose payloads the checks read. */
const READ: readonly string[] = [
  'task/started',
  'task/retried',
  'task/forked',
  'artifact/saved',
  'human/approval_requested',
  'human/voted',
  'human/approval_resolved',
  'delivery/receipt',
] satisfies (keyof typeof taskEvents)[];

/**
 * Any other type is taken as it is, in any version, so a later release's events do no harm.
 * Null if one that has to be read is in a version that this release does not know.
 */
export function decodeEvents(rows: readonly EventRow[]): Events | null {
  const versions = new Map<string, number>();
  for (const { type, metadata } of rows) {
    const { v } = Metadata.parse(JSON.parse(metadata));
    versions.set(type, Math.max(v, versions.get(type) ?? 0));
  }
  const libraries: EventTypes[] = [];
  for (const [type, version] of versions) {
    if (Object.hasOwn(logEvents, type)) continue;
    const known = READ.includes(type) ? (taskEvents as EventTypes)[type] : undefined;
    if (known && version > known.upcasters.length + 1) return null;
    const unchanged = Array.from({ length: version - 1 }, () => asItIs);
    libraries.push({ [type]: known ?? eventType(z.looseObject({}), ...unchanged) });
  }
  return decodeStream(libraries, rows);
}
