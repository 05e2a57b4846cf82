import { z } from 'zod';

type Schema = z.core.JSONSchema.BaseSchema;

/** A contract's shape in a line, which a small model reads better than JSON Schema. */
export const sketchOf = (contract: z.ZodType): string =>
  sketch(z.toJSONSchema(contract, { io: 'input' }));

function sketch({ type, properties, items, anyOf, enum: members }: Schema): string {
  if (members) return members.map((one) => JSON.stringify(one)).join(' | ');
  if (anyOf) return anyOf.map(sketch).join(' | ');
  if (type === 'array') return `[${sketch(items as Schema)}]`;
  if (!properties) return [type ?? 'any JSON'].flat().join(' | ');
  const fields = Object.entries(properties).map(
    ([name, one]) => `"${name}": ${sketch(one as Schema)}`,
  );
  return `{${fields.join(', ')}}`;
}
