import { z } from 'zod';
import { clipped } from '#engine';
import { oneLine } from '#text';

/** `BookCopy`, `book copy` and `book-copy` are one id, so that no call is spent on spelling. */
export const toId = (text: string): string =>
  text
    .trim()
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[\s_-]+/g, '_')
    .toLowerCase();

export const Id = z
  .string()
  .overwrite(toId)
  .regex(/^[a-z][a-z\d_]{0,47}$/, 'must be a short English id, such as due_date');

/** A field, a relation or `state`, of a record or of one that it refers to: `book.title`. */
export const Path = z
  .string()
  .overwrite((text) => text.split('.').map(toId).join('.'))
  .regex(/^[a-z][a-z\d_]{0,47}(\.[a-z][a-z\d_]{0,47})?$/, 'must be a field, or relation.field');

const line = (most: number): z.ZodString =>
  clipped(
    z
      .string()
      .overwrite((text) => oneLine(text).toWellFormed())
      .min(1)
      .max(most),
    most,
  );

export const Label = line(80);
export const Sentence = line(400);

export const Named = z.strictObject({ id: Id, label: Label });
export type Named = z.infer<typeof Named>;

export const Scalar = z.union([z.string().max(400), z.number(), z.boolean()]);
export type Scalar = z.infer<typeof Scalar>;

/** What one question's references may name. */
export type Choices = Partial<
  Record<'entities' | 'roles' | 'actions' | 'inputs' | 'paths' | 'keys', readonly string[]>
>;

/**
 * A decoder that follows schemas is held to the choices. Validation is not: a stray reference is
 * mended by a small patch, where a refusal would have the whole reply written again.
 */
export function among(schema: z.ZodString, choices: readonly string[] = []): z.ZodString {
  return choices.length > 0 ? schema.meta({ enum: [...new Set(choices)] }) : schema;
}
