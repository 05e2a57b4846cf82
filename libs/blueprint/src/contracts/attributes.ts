import { z } from 'zod';
import type { Scalar } from './basics.js';
import type { Entity, Field } from './entity.js';

export const STATE = 'state';

/** Anything that a path can name: a field, a relation or the state. */
export interface Attribute extends Omit<Field, 'type'> {
  readonly type: Field['type'] | 'reference' | 'state';
  /** The entity that a reference leads to. */
  readonly to?: string;
}

export type Entities = ReadonlyMap<string, Entity>;

export const byId = <One extends { id: string }>(all: readonly One[]): Map<string, One> =>
  new Map(all.map((one) => [one.id, one]));

export const idsOf = (all: readonly { id: string }[]): string[] => all.map(({ id }) => id);

const known = new WeakMap<Entity, ReadonlyMap<string, Attribute>>();

export function attributesOf(entity: Entity): ReadonlyMap<string, Attribute> {
  let attributes = known.get(entity);
  if (attributes) return attributes;
  const free = { min: null, max: null, options: [] };
  const state = { ...free, id: STATE, label: STATE, required: true, unique: false };
  attributes = byId<Attribute>([
    ...entity.fields,
    ...entity.relations.map((one) => ({ ...one, ...free, type: 'reference' as const })),
    ...(entity.states.length > 0
      ? [{ ...state, type: 'state' as const, options: idsOf(entity.states) }]
      : []),
  ]);
  known.set(entity, attributes);
  return attributes;
}

/** What an action can ask for and write. Only a transition changes the state. */
export const writableOf = (entity: Entity): Attribute[] =>
  [...attributesOf(entity).values()].filter(({ type }) => type !== 'state');

export function splitPath(path: string): { on: string | null; name: string } {
  const [first = '', second] = path.split('.');
  return second === undefined ? { on: null, name: first } : { on: first, name: second };
}

/** The entity itself or, with `on`, the one that this relation of it leads to. */
export function entityOn(entity: Entity, on: string | null, all: Entities): Entity | undefined {
  return on === null ? entity : all.get(attributesOf(entity).get(on)?.to ?? '');
}

export function attributeAt(entity: Entity, path: string, all: Entities): Attribute | undefined {
  const { on, name } = splitPath(path);
  const owner = entityOn(entity, on, all);
  return owner && attributesOf(owner).get(name);
}

export function pathsOf(entity: Entity, all: Entities): string[] {
  const far = entity.relations.flatMap(({ id, to }) => {
    const other = all.get(to);
    return other ? [...attributesOf(other).keys()].map((name) => `${id}.${name}`) : [];
  });
  return [...attributesOf(entity).keys(), ...far];
}

export const isNumeric = ({ type }: Pick<Attribute, 'type'>): boolean =>
  type === 'integer' || type === 'decimal';

const Day = z.iso.date();

export function isOfType({ type, options }: Attribute, value: Scalar): boolean {
  switch (type) {
    case 'integer':
      return Number.isSafeInteger(value);
    case 'decimal':
      return Number.isFinite(value);
    case 'boolean':
      return typeof value === 'boolean';
    case 'date':
      return Day.safeParse(value).success;
    case 'choice':
    case 'state':
      return options.some((one) => one === value);
    default:
      return typeof value === 'string';
  }
}

/** Why the attribute cannot hold the value, if it cannot. */
export function misfitOf(attribute: Attribute, value: Scalar | null): string | undefined {
  const { required, min, max } = attribute;
  if (value === null) return required ? 'is required' : undefined;
  if (!isOfType(attribute, value)) return `must be ${typeInWords(attribute)}`;
  const [size, unit] =
    typeof value === 'string' ? [Array.from(value).length, ' characters'] : [Number(value), ''];
  if (min !== null && size < min) return `must be at least ${min}${unit}`;
  return max !== null && size > max ? `must be at most ${max}${unit}` : undefined;
}

export function typeInWords({ type, options, to }: Attribute): string {
  if (type === 'reference') return `a reference to ${to}`;
  if (type === 'choice' || type === 'state') return `one of ${options.join(' | ')}`;
  return type === 'text' ? type : `${type === 'integer' ? 'an' : 'a'} ${type}`;
}
