/* oxlint-disable typescript/explicit-module-boundary-types -- the schemas are the source of the types */
import { z } from 'zod';
import { among, Id, Label, Named, Sentence, type Choices } from './basics.js';

const MOST_ENTITIES = 200;

export const Skeleton = z.strictObject({
  name: Label,
  purpose: Sentence,
  modules: z.array(Named).min(1).max(40),
  entities: z
    .array(z.strictObject({ id: Id, label: Label, module: Id, purpose: Sentence }))
    .min(1)
    .max(MOST_ENTITIES),
  roles: z.array(Named).min(1).max(40),
});
export type Skeleton = z.infer<typeof Skeleton>;

export const topologyOf = ({ entities }: Choices) =>
  z.strictObject({
    relations: z
      .array(
        z.strictObject({
          from: among(Id, entities),
          to: among(Id, entities),
          id: Id,
          label: Label,
          required: z.boolean(),
          unique: z.boolean(),
        }),
      )
      .max(MOST_ENTITIES * 5),
  });
export const Topology = topologyOf({});
export type Topology = z.infer<typeof Topology>;

export const ActionKind = z.enum(['create', 'update', 'delete']);

export const behaviourOf = ({ entities, roles }: Choices) =>
  z.strictObject({
    lifecycles: z
      .array(z.strictObject({ entity: among(Id, entities), states: z.array(Named).max(20) }))
      .max(MOST_ENTITIES),
    actions: z
      .array(
        z.strictObject({
          id: Id,
          label: Label,
          actors: z.array(among(Id, roles)).min(1).max(40),
          target: among(Id, entities),
          kind: ActionKind,
          moves: z
            .array(
              z.strictObject({
                entity: among(Id, entities),
                /** Which of the target's relations leads to the record, if `entity` does not say. */
                relation: Id.nullable(),
                from: z.array(Id).max(20),
                to: Id,
              }),
            )
            .max(5),
        }),
      )
      .min(1)
      .max(MOST_ENTITIES * 5),
  });
export const Behaviour = behaviourOf({});
export type Behaviour = z.infer<typeof Behaviour>;
export type PlannedAction = Behaviour['actions'][number];
