import { z } from 'zod';
import { Refusal } from '#errors';
import type { Recorded } from '#event-log';

/** A `seq`, or a time. */
export type Point = number | Date;

const Zoned = z.iso.datetime({ offset: true });
const FORMS = 'must be a seq from 1, or an ISO 8601 time such as 2030-01-31T09:00:00Z';

export const GivenPoint = z
  .union([z.int(), z.string()], FORMS)
  .describe('A seq, or an ISO 8601 time with its zone.');

export const Point: z.ZodType<Point, number | string> = GivenPoint.transform((given, context) => {
  const text = String(given);
  if (/^\d{1,15}$/.test(text) && Number(text) > 0) return Number(text);
  // A "+" that was not escaped in a query string arrives as a space. Seconds may be left out.
  const time = text.replace(/ (?=\d\d:\d\d$)/, '+').replace(/T\d\d:\d\d(?!:)/, '$&:00');
  if (Zoned.safeParse(time).success) return new Date(time);
  const lacksZone = Zoned.safeParse(`${time}Z`).success;
  context.addIssue(lacksZone ? 'a time needs its zone, such as Z or +08:00' : FORMS);
  return z.NEVER;
});

export const AsOf = z.strictObject({ at: Point.optional() });

/** A stream as it was at a point, by default now. A refusal names `field`. */
export function upTo<E extends Recorded>(
  events: readonly E[],
  point?: Point,
  field = 'at',
): readonly E[] {
  if (point === undefined) return events;
  if (typeof point === 'number') {
    if (point <= events.length) return events.slice(0, point);
    throw new Refusal('invalid', `${field}: the task has only ${events.length} events`);
  }
  // From the front, so that a clock which was set back cannot bring a later event in.
  const later = events.findIndex(({ ts }) => Date.parse(ts) > point.getTime());
  if (later !== 0) return later === -1 ? events : events.slice(0, later);
  throw new Refusal('invalid', `${field}: the task was only created at ${events[0]?.ts}`);
}

/** The `seq` of the last event that a fork inherited. For any other task, 0. */
export function lastInherited(events: readonly Recorded[]): number {
  return Math.max(
    events.findIndex(({ type }) => type === 'task/forked'),
    0,
  );
}
