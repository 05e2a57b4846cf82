import { z } from 'zod';
import { eventType, unchanged } from '#event-log';

/** Where a text now is. */
export const Arrival = z.strictObject({
  location: z.string().describe('Its URL, or else words by which a person can find it.'),
  url: z.string().optional(),
  remoteId: z.string().optional().describe("The channel's own id for it."),
  draft: z.literal(true).optional().describe("It is among the channel's drafts, and not public."),
});
export type Arrival = z.infer<typeof Arrival>;

/** What an earlier task left at a channel. Its id means nothing at another destination. */
export const Post = Arrival.extend({
  taskId: z.string(),
  channel: z.string(),
  destination: z.string().optional(),
});
export type Post = z.infer<typeof Post>;

const Of = z.strictObject({ approvalId: z.string(), channel: z.string() });
export type DeliveryId = z.infer<typeof Of>;

export const deliveryEvents = {
  'delivery/scheduled': eventType(
    z
      .strictObject({ approvalId: z.string(), at: z.string() })
      .describe('The approved publication waits for its time.'),
  ),
  'delivery/intent': eventType(
    Of.describe('An attempt to publish to one channel is about to be made.'),
  ),
  'delivery/progress': eventType(
    Of.extend({ notes: z.record(z.string(), z.string()) }).describe(
      'What a later attempt has to know, such as the id of a draft.',
    ),
  ),
  'delivery/receipt': eventType(
    Of.extend(Arrival.shape).describe('The channel has the text.'),
    unchanged,
  ),
  'delivery/failed': eventType(
    Of.extend({
      message: z.string(),
      /** It may have arrived even so. Sending it again is harmless. */
      mayBeOut: z.literal(true).optional(),
      /** It will be tried again without being asked. */
      again: z.literal(true).optional(),
      /** Nor did any earlier attempt arrive. */
      noneOut: z.literal(true).optional(),
    }).describe('The attempt failed.'),
    unchanged,
    unchanged,
  ),
  'delivery/held': eventType(
    Of.extend({ message: z.string(), byHand: z.literal(true).optional() }).describe(
      'Only a person can go on: to find out whether it arrived, or to publish it by hand.',
    ),
  ),
  'delivery/released': eventType(
    Of.describe('A person found that it had not arrived, so it starts afresh.'),
  ),
  'delivery/skipped': eventType(
    Of.extend({ reason: z.string().optional() }).describe('A person gave the channel up.'),
  ),
};
