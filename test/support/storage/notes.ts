import { z } from 'zod';
import { eventType, isConflict, newOrigin } from '#event-log';
import type { EventLog, EventOf } from '#event-log';

export const SECRET_KEY = 'a key that only tests use';

/** A domain just large enough to put anything in a log. */
export const noteEvents = {
  'note/added': eventType(z.strictObject({ value: z.unknown(), aside: z.unknown().optional() })),
  'note/cleared': eventType(z.strictObject({})),
};

export type NoteEvent = EventOf<typeof noteEvents>;

export const note = (value: unknown): NoteEvent => ({ type: 'note/added', data: { value } });
export const cleared: NoteEvent = { type: 'note/cleared', data: {} };
export const origin = newOrigin('mei');

/** Long enough to be stored only once in a stream. */
export const longText = (word: string): string => `${word} `.repeat(120);

export const oneTo = (last: number): number[] => Array.from({ length: last }, (_, i) => i + 1);

/** Appends at the stream's end, however many races it loses first. */
export async function add(
  log: EventLog,
  streamId: string,
  ...events: NoteEvent[]
): Promise<number> {
  for (;;) {
    try {
      return await log.append(streamId, (await log.read(streamId)).length, events, origin);
    } catch (error) {
      if (!isConflict(error)) throw error;
    }
  }
}

export async function valuesOf(log: EventLog, streamId: string): Promise<unknown[]> {
  return (await log.read(streamId)).map(({ data }) => data['value']);
}
