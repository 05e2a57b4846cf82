import { z } from 'zod';

/** The part of JSON Schema that zod produces and that we act on. */
export interface Shape {
  readonly [keyword: string]: unknown;
  readonly type?: string | readonly string[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  readonly items?: Shape;
  readonly anyOf?: readonly Shape[];
  readonly oneOf?: readonly Shape[];
  readonly enum?: readonly unknown[];
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, Shape>>;
}

const shapes = new WeakMap<z.ZodType, Shape>();

/** What a model has to write, which is the schema's input. */
export function shapeOf(schema: z.ZodType): Shape {
  let shape = shapes.get(schema);
  if (!shape) {
    shape = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Shape;
    shapes.set(schema, shape);
  }
  return shape;
}

/** A union's members, each with one type and no reference. Any other shape is its own only one. */
export function alternatives(shape: Shape, root: Shape): Shape[] {
  if (shape.$ref === '#') return alternatives(root, root);
  if (shape.$ref)
    return alternatives(root.$defs?.[shape.$ref.slice('#/$defs/'.length)] ?? {}, root);
  const members = shape.anyOf ?? shape.oneOf;
  if (members) return members.flatMap((member) => alternatives(member, root));
  return typeof shape.type === 'object' ? shape.type.map((type) => ({ ...shape, type })) : [shape];
}

export function allows(shape: Shape, root: Shape, type: string): boolean {
  return alternatives(shape, root).some((one) => one.type === type);
}
