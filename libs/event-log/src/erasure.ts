import { z } from 'zod';
import { Refusal } from '#errors';
import { eventType, type EventOf, type Recorded } from './events.js';

export const ERASED = 'stream/erased';

/** What erasure leaves of a payload. No event is written with it, since it is not JSON. */
export const BLANK = '';

export const erasureEvents = {
  [ERASED]: eventType(
    z
      .strictObject({ reason: z.string() })
      .describe(
        'Every earlier payload of the stream was blanked, in the same commit. It is always a ' +
          "stream's last event.",
      ),
  ),
};

export type ErasureEvent = EventOf<typeof erasureEvents>;

/** The answer to reading an erased stream, or to appending to it. */
export class Erased extends Refusal {
  constructor(readonly erasure: Recorded<ErasureEvent>) {
    const { streamId, actor, ts, data } = erasure;
    super('gone', `${streamId} was erased by ${actor} at ${ts}. The reason given: ${data.reason}`);
  }
}
