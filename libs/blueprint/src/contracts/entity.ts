import { z } from 'zod';
import { Id, Label, Named } from './basics.js';

export const Field = z.strictObject({
  id: Id,
  label: Label,
  type: z.enum(['text', 'integer', 'decimal', 'boolean', 'date', 'choice']),
  required: z.boolean(),
  unique: z.boolean(),
  /** Of a number's value, or of a text's length. */
  min: z.number().nullable(),
  max: z.number().nullable(),
  options: z.array(Label).max(50),
});
export type Field = z.infer<typeof Field>;

/** Many to one or, if it is unique, one to one. */
export const Relation = z.strictObject({
  id: Id,
  label: Label,
  to: Id,
  required: z.boolean(),
  unique: z.boolean(),
});
export type Relation = z.infer<typeof Relation>;

export const Entity = z.strictObject({
  id: Id,
  label: Label,
  fields: z.array(Field).max(60),
  relations: z.array(Relation).max(30),
  /** A new record is in the first, unless its action says otherwise. */
  states: z.array(Named).max(20),
});
export type Entity = z.infer<typeof Entity>;

export const EntityReply = Entity.pick({ fields: true });
