import { messageOf } from '#errors';
import type { EventRow } from './tables.js';

type Place = Pick<EventRow, 'id' | 'type' | 'streamId'>;

/** An event that cannot be got past, however often it is tried. */
export class EventFault extends Error {
  readonly event: Place;
  /** It may quote the event. */
  readonly detail: string;

  constructor(
    { id, type, streamId }: Place,
    /** In our own words, so that anyone may be told. */
    readonly reason: string,
    cause: unknown,
  ) {
    super(`Event ${id} (${type}): ${reason}. ${messageOf(cause)}`);
    this.event = { id, type, streamId };
    this.detail = messageOf(cause);
  }
}

/** Such as "TypeError". The code chooses it, whereas a message may hold a user's text. */
export function classOf(thrown: unknown): string {
  return (Object(thrown) as Partial<Error>).constructor?.name ?? 'Error';
}
