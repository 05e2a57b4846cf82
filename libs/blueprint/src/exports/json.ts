import { attributesOf, type Attribute } from '../contracts/attributes.js';
import type { Action } from '../contracts/action.js';
import { byId } from '../contracts/attributes.js';
import type { Entity } from '../contracts/entity.js';
import { specsOf, type Package } from '../contracts/package.js';

export const toJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

function valueSchema({ type, min, max, options, to }: Attribute): object {
  const bounds = (low: string, high: string): object => ({
    ...(min !== null && { [low]: min }),
    ...(max !== null && { [high]: max }),
  });
  switch (type) {
    case 'text':
      return { type: 'string', ...bounds('minLength', 'maxLength') };
    case 'integer':
    case 'decimal':
      return { type: type === 'decimal' ? 'number' : type, ...bounds('minimum', 'maximum') };
    case 'boolean':
      return { type };
    case 'date':
      return { type: 'string', format: 'date' };
    case 'reference':
      return { type: 'string', description: `The id of a record of #/$defs/${to}.` };
    default:
      return { enum: options };
  }
}

function objectSchema(title: string, attributes: readonly Attribute[]): object {
  const properties = attributes.map((one): [string, object] => [
    one.id,
    {
      title: one.label,
      ...(one.required ? valueSchema(one) : { anyOf: [valueSchema(one), { type: 'null' }] }),
    },
  ]);
  return {
    title,
    type: 'object',
    properties: Object.fromEntries(properties),
    required: attributes.flatMap(({ id, required }) => (required ? id : [])),
    additionalProperties: false,
  };
}

function inputsOf({ inputs, kind }: Action, target: Entity | undefined): Attribute[] {
  return inputs.flatMap(({ field, label, stored }) => {
    const attribute = target && attributesOf(target).get(field);
    if (!attribute) return [];
    // An operand is not held to its field's bounds, and an update may leave a field as it is.
    const terms = stored
      ? { required: attribute.required && kind === 'create' }
      : { required: true, min: null, max: null };
    return { ...attribute, label, ...terms };
  });
}

/** `$defs/book` describes a record's values, and `$defs/add_book.inputs` an action's inputs. */
export function toJsonSchema(built: Package): object {
  const entities = byId(specsOf(built, 'entity'));
  const records = [...entities].map(([id, one]): [string, object] => [
    id,
    objectSchema(one.label, [...attributesOf(one).values()]),
  ]);
  const inputs = specsOf(built, 'action').map((one): [string, object] => [
    `${one.id}.inputs`,
    objectSchema(one.label, inputsOf(one, entities.get(one.target))),
  ]);
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    $comment: `Of the package ${built.hash}.`,
    title: built.name,
    description: built.purpose,
    $defs: Object.fromEntries([...records, ...inputs]),
  };
}
