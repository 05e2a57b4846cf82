import type { ZodType } from 'zod';
import type { Endpoint, StructuredMode } from '#config';
import { allows, shapeOf, type Shape } from './shape.js';

const NAME = 'answer';

/**
 * Patterns and string lengths are left to our own validation: grammar compilers choke on them,
 * and a decoder that enforces `maxLength` ends a sentence in mid-word where we would ask again.
 */
const KEPT = [
  'type',
  'description',
  'enum',
  'const',
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'minItems',
  'maxItems',
  '$ref',
];

const CLIP = 'x-clip';

/**
 * For a string that does no harm if it is cut, such as a query or a remark. A decoder that follows
 * schemas ends it there, where a small model might ramble on until the output cap.
 */
export function clipped<Text extends ZodType<string>>(text: Text, characters: number): Text {
  return text.meta({ [CLIP]: characters });
}

/** The body's fields that ask for JSON, as the text of an object. */
export function structureFields(
  mode: Exclude<StructuredMode, 'none'>,
  output: ZodType,
  { strictSchemas }: Pick<Endpoint, 'strictSchemas'>,
): string | undefined {
  const root = shapeOf(output);
  // Every mode makes the model write an object, so anything else is asked for by the prompt alone.
  if (!allows(root, root, 'object')) return undefined;
  if (mode === 'json_object') return JSON.stringify({ response_format: { type: mode } });

  const strict = strictSchemas && root.type === 'object' && isClosed(root);
  const schema = forDecoder(root, root, strict);
  const named = { name: NAME, ...(strict && { strict }) };
  return JSON.stringify(
    mode === 'json_schema'
      ? { response_format: { type: mode, json_schema: { ...named, schema } } }
      : {
          tools: [
            {
              type: 'function',
              function: { ...named, description: 'Gives your reply.', parameters: schema },
            },
          ],
          tool_choice: { type: 'function', function: { name: NAME } },
        },
  );
}

/** Strict mode has no way to say "any key", "any value" or a tuple. */
function isClosed(shape: Shape): boolean {
  const { type, properties, items, anyOf, oneOf, $ref, $defs = {} } = shape;
  const members = anyOf ?? oneOf;
  if (!(type ?? members ?? $ref ?? shape.enum)) return false;
  if ((type === 'object' && !properties) || (type === 'array' && !items)) return false;
  const children = [properties ?? {}, $defs].flatMap((named) => Object.values(named));
  return [...children, ...(members ?? []), ...(items ? [items] : [])].every(isClosed);
}

function forDecoder(shape: Shape, root: Shape, strict: boolean): Shape {
  const adapt = (child: Shape): Shape => forDecoder(child, root, strict);
  const { properties, required = [], items, anyOf, oneOf, $defs, additionalProperties } = shape;
  // zod bounds every integer by the safe range, which a grammar would spell out digit by digit.
  const kept = KEPT.filter(
    (key) => key in shape && Math.abs(Number(shape[key])) !== Number.MAX_SAFE_INTEGER,
  );
  // Strict mode requires every field, so one that may be left out may be null instead.
  const field = (child: Shape, name: string): Shape =>
    strict && !required.includes(name) && !allows(child, root, 'null')
      ? { anyOf: [adapt(child), { type: 'null' }] }
      : adapt(child);
  return {
    ...Object.fromEntries(kept.map((key) => [key, shape[key]])),
    maxLength: strict ? undefined : shape[CLIP],
    items: items ? adapt(items) : undefined,
    anyOf: (anyOf ?? oneOf)?.map(adapt),
    properties: properties && mapValues(properties, field),
    required: properties && (strict ? Object.keys(properties) : required),
    additionalProperties: properties
      ? false
      : additionalProperties && adapt(additionalProperties as Shape),
    $defs: $defs && mapValues($defs, adapt),
  };
}

function mapValues(
  shapes: Readonly<Record<string, Shape>>,
  map: (shape: Shape, name: string) => Shape,
): Record<string, Shape> {
  return Object.fromEntries(Object.entries(shapes).map(([name, one]) => [name, map(one, name)]));
}
