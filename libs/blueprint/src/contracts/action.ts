/* oxlint-disable typescript/explicit-module-boundary-types -- the schemas are the source of the types */
import { z } from 'zod';
import { ActionKind } from './architecture.js';
import { among, Id, Label, Path, Scalar, Sentence, type Choices } from './basics.js';

/** `value` is the constant, the input's field, the path, or the number of days from today. */
export const Operand = z.strictObject({
  from: z.enum(['constant', 'input', 'field', 'today']),
  value: Scalar,
});
export type Operand = z.infer<typeof Operand>;

export const ORDERINGS = ['below', 'at_most', 'above', 'at_least'] as const;

export const actionReplyOf = ({ inputs, paths }: Choices) =>
  z.strictObject({
    /** Each has its field's type. One that is not stored only serves as an operand. */
    inputs: z
      .array(z.strictObject({ field: among(Id, inputs), label: Label, stored: z.boolean() }))
      .max(90),
    preconditions: z
      .array(
        z.strictObject({
          field: among(Path, paths),
          test: z.enum(['equals', 'differs', ...ORDERINGS, 'is_set', 'is_empty']),
          operand: Operand.nullable(),
          message: Sentence,
        }),
      )
      .max(20),
    effects: z
      .array(
        z.strictObject({
          op: z.enum(['set', 'increase', 'decrease', 'clear']),
          field: among(Path, paths),
          operand: Operand.nullable(),
        }),
      )
      .max(60),
  });

/** Of the target or, with `on`, of the record that this relation refers to. No `from` is any. */
export const Transition = z.strictObject({
  on: Id.nullable(),
  from: z.array(Id).max(20),
  to: Id,
});
export type Transition = z.infer<typeof Transition>;

export const Action = z.strictObject({
  id: Id,
  label: Label,
  actors: z.array(Id).min(1).max(40),
  target: Id,
  kind: ActionKind,
  ...actionReplyOf({}).shape,
  transitions: z.array(Transition).max(5),
});
export type Action = z.infer<typeof Action>;
export type Precondition = Action['preconditions'][number];
export type Effect = Action['effects'][number];
