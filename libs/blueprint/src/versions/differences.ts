import { z } from 'zod';
import { hashValue } from '#text';

export const Difference = z
  .object({
    path: z
      .string()
      .describe('Items of a list go by their ids where they have them: /fields/title/type.'),
    change: z.enum(['added', 'removed', 'changed']),
    before: z.unknown().optional(),
    after: z.unknown().optional(),
  })
  .meta({ id: 'BlueprintDifference' });
export type Difference = z.infer<typeof Difference>;

const NAMING = ['id', 'field', 'action'];

/** Undefined unless each member has a name of its own. */
function membersOf(value: unknown): Map<string, unknown> | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (!Array.isArray(value)) return new Map(Object.entries(value));
  const named = new Map<string, unknown>();
  for (const item of value as unknown[]) {
    const fields = typeof item === 'object' ? membersOf(item) : undefined;
    const name = fields ? NAMING.map((one) => fields.get(one)).find(Boolean) : item;
    if (typeof name !== 'string' || named.has(name)) return undefined;
    named.set(name, item);
  }
  return named;
}

/** By name and not by position, so that one field put in does not show as all the later ones changed. */
export function differences(before: unknown, after: unknown, path = ''): Difference[] {
  if (before === undefined) return [{ path, change: 'added', after }];
  if (after === undefined) return [{ path, change: 'removed', before }];
  if (hashValue(before) === hashValue(after)) return [];
  const [old, now] = [membersOf(before), membersOf(after)];
  const inner = (old && now ? [...new Set([...old.keys(), ...now.keys()])] : []).flatMap((name) =>
    differences(old?.get(name), now?.get(name), `${path}/${name}`),
  );
  // With no difference inside, it is the order that has changed.
  return inner.length > 0 ? inner : [{ path, change: 'changed', before, after }];
}
