/* oxlint-disable typescript/explicit-module-boundary-types -- the schemas are the source of the types */
import { z } from 'zod';
import { among, Id, Label, Path, type Choices } from './basics.js';

export function pagesReplyOf({ paths, actions }: Choices) {
  const page = z.strictObject({
    label: Label,
    fields: z.array(among(Path, paths)).max(120),
    actions: z.array(among(Id, actions)).max(60),
  });
  /** A form asks for its action's inputs, and opens from the page that offers the action. */
  const form = z.strictObject({ action: among(Id, actions), label: Label });
  return z.strictObject({ list: page, detail: page, forms: z.array(form).max(60) });
}

export const Pages = z.strictObject({ entity: Id, ...pagesReplyOf({}).shape });
export type Pages = z.infer<typeof Pages>;

export const dashboardReplyOf = ({ entities }: Choices) =>
  z.strictObject({
    label: Label,
    widgets: z
      .array(
        z.strictObject({
          label: Label,
          entity: among(Id, entities),
          measure: z.enum(['count', 'sum', 'average']),
          field: Id.nullable(),
          state: Id.nullable(),
        }),
      )
      .max(20),
  });

export const Dashboard = z.strictObject({ role: Id, ...dashboardReplyOf({}).shape });
export type Dashboard = z.infer<typeof Dashboard>;
