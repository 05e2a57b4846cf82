import type { Action, Operand } from '../contracts/action.js';
import type { PlannedAction } from '../contracts/architecture.js';
import {
  attributeAt,
  attributesOf,
  pathsOf,
  typeInWords,
  type Attribute,
} from '../contracts/attributes.js';
import type { Design } from '../parts/design.js';

/** Titled lists, without the empty ones. */
export function sections(parts: Record<string, string | readonly string[] | undefined>): string {
  return Object.entries(parts)
    .flatMap(([title, body]) => {
      if (!body?.length) return [];
      return typeof body === 'string' ? `${title}: ${body}` : [`${title}:`, ...body].join('\n- ');
    })
    .join('\n\n');
}

export const named = ({ id, label }: { id: string; label: string }): string => `${id} (${label})`;

export function system(design: Design): string {
  const skeleton = design.get('skeleton');
  return skeleton ? `${skeleton.name}. ${skeleton.purpose}` : design.given.brief;
}

export const entityLines = ({ plannedEntities }: Design): string[] =>
  [...plannedEntities.values()].map((one) => `${named(one)}: ${one.purpose}`);

export const roleLines = ({ plannedRoles }: Design): string[] =>
  [...plannedRoles.values()].map(named);

export const relationLines = (design: Design): string[] =>
  (design.get('topology')?.relations ?? []).map(
    ({ from, id, to }) => `${from} refers to ${to}${id === to ? '' : ` as ${id}`}`,
  );

export function planLine({ kind, target, actors, moves, ...action }: PlannedAction): string {
  const moved = moves.map(
    ({ entity, relation, from, to }) =>
      `; ${relation ?? entity} goes${from.length > 0 ? ` from ${from.join(' or ')}` : ''} to ${to}`,
  );
  return `${named(action)}: ${kind}s a ${target}, by ${actors.join(' or ')}${moved.join('')}`;
}

function operandText(operand: Operand | null): string {
  if (!operand) return '';
  const { from, value } = operand;
  if (from === 'constant') return ` ${JSON.stringify(value)}`;
  return from === 'today' ? ` today plus ${value} days` : ` the ${from} ${value}`;
}

/** With all that decides whether it can follow another in a journey. */
export function actionLine({ transitions, ...action }: Action): string {
  const moves = transitions.map(({ on, ...move }) => ({
    entity: action.target,
    relation: on,
    ...move,
  }));
  return [
    planLine({ ...action, moves }),
    ...action.preconditions.map(
      (one) => `only if ${one.field} ${one.test}${operandText(one.operand)}`,
    ),
    ...action.inputs.flatMap(({ field, stored }) => (stored ? `stores ${field}` : [])),
    ...action.effects.map(
      ({ op, field, operand }) =>
        `${op}s ${field}${operand ? (op === 'set' ? ' to' : ' by') : ''}${operandText(operand)}`,
    ),
  ].join('; ');
}

function attributeLine(path: string, attribute: Attribute): string {
  const { label, required, min, max, type } = attribute;
  const notes = [typeInWords(attribute), required ? 'required' : 'optional'];
  if (min !== null && type !== 'text') notes.push(`at least ${min}`);
  if (max !== null && type !== 'text') notes.push(`at most ${max}`);
  return type === 'state' ? `${path}: ${notes[0]}` : `${path} (${label}): ${notes.join(', ')}`;
}

export function ownLines(design: Design, id: string): string[] {
  const entity = design.entities.get(id);
  return entity ? [...attributesOf(entity)].map(([name, one]) => attributeLine(name, one)) : [];
}

/** The fields of the records that an entity refers to. */
export function farLines(design: Design, id: string): string[] {
  const entity = design.entities.get(id);
  return (entity ? pathsOf(entity, design.entities) : []).flatMap((path) => {
    const attribute = entity && path.includes('.') && attributeAt(entity, path, design.entities);
    return attribute ? `${path}: ${typeInWords(attribute)}` : [];
  });
}

/** An artifact with the JSON Pointer of each item before it, so that a model need not count. */
export function withPointers(value: unknown, path = ''): string[] {
  if (Array.isArray(value) && value.length > 0) {
    return value.flatMap((item: object, at) =>
      'steps' in Object(item)
        ? withPointers(item, `${path}/${at}`)
        : `${path}/${at} = ${JSON.stringify(item)}`,
    );
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return [`${path} = ${JSON.stringify(value)}`];
  }
  return Object.entries(value).flatMap(([name, inner]) => withPointers(inner, `${path}/${name}`));
}
