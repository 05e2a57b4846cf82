import { z } from 'zod';
import { NOTICE_SERVICES } from '#config';
import { eventType, type EventOf } from '#event-log';

export const Service = z.enum(NOTICE_SERVICES);

export const NewsKind = z.enum(['waiting', 'failed', 'published', 'drafted']);
export type NewsKind = z.infer<typeof NewsKind>;

/** It points at a task's event and quotes nothing, so erasing the task leaves no text here. */
const Item = z.strictObject({ taskId: z.string(), seq: z.int(), kind: NewsKind });
export type Item = z.infer<typeof Item>;

/** Never a service's own words, which could echo a task's text or a credential. */
export const Problem = z.strictObject({
  reason: z.enum([
    'unreachable',
    'unanswered',
    'interrupted',
    'throttled',
    'unavailable',
    'denied',
    'refused',
    'unexpected',
    'gone',
    'restored',
  ]),
  status: z.int().nullable().describe('The HTTP status, if there was a reply.'),
  code: z.string().nullable().describe("The service's error code, or the network's."),
});
export type Problem = z.infer<typeof Problem>;

export const problemOf = (reason: Problem['reason'], code: string | null = null): Problem => ({
  reason,
  status: null,
  code,
});

/** Each notice has a stream of its own. */
export const noticeEvents = {
  'notice/queued': eventType(
    z
      .strictObject({
        destination: Service,
        /** Random, since a log that was restored uses its streams' names a second time. */
        messageId: z.string(),
        /** None for a test, and several for a digest. */
        items: z.array(Item),
        /** Its place among the destination's notices, and how far into the log they have come. */
        place: z.strictObject({ number: z.int(), upTo: z.int() }).nullable(),
      })
      .describe("A notice is to be sent. It points at the tasks' events, and quotes nothing."),
  ),
  'notice/intent': eventType(
    z.strictObject({}).describe('An attempt to send it is about to be made.'),
  ),
  'notice/sent': eventType(z.strictObject({}).describe('The destination took it.')),
  'notice/failed': eventType(
    z
      .strictObject({
        problem: Problem,
        /** Null if it is given up. */
        retryAt: z.iso.datetime().nullable(),
        /** The service has asked for nothing at all to be sent before this. */
        pausedUntil: z.iso.datetime().nullable(),
      })
      .describe('The attempt failed.'),
  ),
  'notice/dropped': eventType(
    z
      .strictObject({})
      .describe('Nothing was left to tell: its waits were over, or its tasks erased.'),
  ),
  'notice/retried': eventType(
    z.strictObject({}).describe('A person asked for it to be sent again.'),
  ),
};
export type NoticeEvent = EventOf<typeof noticeEvents>;

export const DESTINATIONS_STREAM = 'notices';

export const destinationEvents = {
  'notice/configured': eventType(
    z
      .strictObject({
        /** By destination, a keyed hash of its URL. */
        marks: z.partialRecord(Service, z.string()),
        /** A destination that is new here hears of what follows this event of the log. */
        after: z.int(),
      })
      .describe('The destinations in the settings changed.'),
  ),
  'notice/restored': eventType(
    z
      .strictObject({})
      .describe(
        'The log was imported. Notices that were still to be sent are not, since the original ' +
          'may have sent them.',
      ),
  ),
};
export type DestinationEvent = EventOf<typeof destinationEvents>;

/** What an import appends, if the log has ever had a destination. */
export const noticesRestored: { streamId: string; event: DestinationEvent } = {
  streamId: DESTINATIONS_STREAM,
  event: { type: 'notice/restored', data: {} },
};
