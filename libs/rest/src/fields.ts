import { z } from 'zod';

/** Text from a person: trimmed, not blank, and with no half of a surrogate pair left in it. */
export function boundedText(max: number): z.ZodString {
  return z
    .string()
    .max(max, `is longer than the limit of ${max.toLocaleString('en')} characters`)
    .overwrite((text) => text.trim().toWellFormed())
    .regex(/[^\s\0]/, 'must not be empty');
}

/** A whole number in a query string or a header. */
export function numeral(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(error).int(error).min(min, error).max(max, error);
}

/** Declared so that a field which would have no effect is refused, not dropped. */
export const NoFields = z.strictObject({}).default({});
