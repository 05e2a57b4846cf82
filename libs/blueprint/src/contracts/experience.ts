/* oxlint-disable typescript/explicit-module-boundary-types -- the schemas are the source of the types */
import { z } from 'zod';
import { among, Id, Label, Named, type Choices } from './basics.js';

export const roleReplyOf = ({ entities, roles, actions }: Choices) =>
  z.strictObject({
    /** The entities whose pages the role can open, in the order of its menu. */
    navigation: z.array(among(Id, entities)).max(200),
    journeys: z
      .array(
        z.strictObject({
          id: Id,
          label: Label,
          steps: z
            .array(z.strictObject({ role: among(Id, roles), action: among(Id, actions) }))
            .min(1)
            .max(20),
        }),
      )
      .max(20),
  });

export const Role = Named.extend(roleReplyOf({}).shape);
export type Role = z.infer<typeof Role>;
export type Journey = Role['journeys'][number];
