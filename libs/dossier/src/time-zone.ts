import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';

// Abbreviations are refused: "CST" would be read as Chicago, not China.
const FORM = /^(utc|[+-]\d\d:\d\d|[a-z_]+(\/[\w+-]+){1,2})$/i;

function exists(zone: string): boolean {
  try {
    return FORM.test(zone) && Boolean(Temporal.Now.zonedDateTimeISO(zone));
  } catch {
    return false;
  }
}

export const TimeZone = z
  .string()
  // In a query string, a "+" that was not escaped arrives as a space.
  .overwrite((zone) => zone.replace(/^ /, '+'))
  .refine(exists, 'must be UTC, a name such as Asia/Shanghai, or an offset such as +08:00')
  .default('UTC')
  .describe('UTC, a name such as Asia/Shanghai, or an offset such as +08:00.');

/** What a database's column of times can hold. No event lies outside it. */
const [EARLIEST, LATEST] = [Date.UTC(1000, 0, 1), Date.UTC(9999, 11, 31)];

/** The instant at which a date begins, or the one `daysLater`. A day need not have 24 hours. */
export function startOfDay(date: string, zone: string, daysLater = 0): string {
  const day = Temporal.PlainDate.from(date).add({ days: daysLater });
  const { epochMilliseconds } = day.toZonedDateTime(zone);
  return new Date(Math.min(Math.max(epochMilliseconds, EARLIEST), LATEST)).toISOString();
}

/** As `2027-01-02 18:13:54`. */
export function localTime(instant: string, zone: string): string {
  const local = Temporal.Instant.from(instant).toZonedDateTimeISO(zone).toPlainDateTime();
  return local.toString({ smallestUnit: 'second' }).replace('T', ' ');
}
