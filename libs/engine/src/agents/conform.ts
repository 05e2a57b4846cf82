import { cutTo } from '#text';
import { allows, alternatives, type Shape } from './shape.js';
import { Unusable } from './unusable.js';

type Fields = Record<string, unknown>;

const NUMERAL = /^-?\d+(\.\d+)?$/;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * The part of a value that attempts an answer, if any does. This is what keeps `{}`, `null` or an
 * error object from being filled with defaults and passing for "nothing found".
 */
export function answerIn(value: unknown, root: Shape): unknown {
  const options = alternatives(root, root);
  const fields = options.flatMap(({ properties = {} }) => Object.entries(properties));
  if (fields.length === 0) {
    const wrapped = isFields(value) && allows(root, root, 'array') ? Object.values(value) : [];
    if (wrapped.length === 1 && Array.isArray(wrapped[0])) return wrapped[0];
    return allows(root, root, 'array') && !Array.isArray(value) ? undefined : value;
  }
  if (Array.isArray(value)) {
    const [list, ...others] = fields.filter(([, shape]) => allows(shape, root, 'array'));
    const [only] = value as unknown[];
    const named = isFields(only) && list && Array.isArray(only[list[0]]);
    if (value.length === 1 && named) return only;
    return list && others.length === 0 ? { [list[0]]: value } : undefined;
  }

  const answers = (one: unknown): boolean =>
    isFields(one) && fields.some(([name]) => Object.hasOwn(one, name));
  if (!isFields(value) || answers(value)) return answers(value) ? value : undefined;
  // As in {"result": ...}, or a tool call written out. Under "properties" is the schema, echoed.
  const inner = Object.entries(value).filter(([key, one]) => key !== 'properties' && answers(one));
  return inner.length === 1 ? inner[0]?.[1] : undefined;
}

/** Mends slips whose meaning is plain. Anything else is left as it is, for validation to refuse. */
export function conform(value: unknown, shape: Shape, root: Shape): unknown {
  const options = alternatives(shape, root);
  if (value === null && options.some(({ type }) => type === 'null')) return null;
  const real = options.filter(({ type }) => type !== 'null');
  const meant = real.length === 1 ? real[0] : real.find((one) => isTaggedAs(value, one));
  const text = typeof value === 'string' ? value.normalize('NFKC').trim().toLowerCase() : undefined;
  switch (meant?.type) {
    case 'object':
      return isFields(value) ? conformFields(value, meant, root) : value;
    case 'array':
      return asList(value, meant, root).map((item) => conform(item, meant.items ?? {}, root));
    case 'integer':
    case 'number':
      return text !== undefined && NUMERAL.test(text) ? Number(text) : value;
    case 'boolean':
      return text === 'true' || text === 'false' ? text === 'true' : value;
    case 'string':
      if (!meant.enum || meant.enum.includes(value)) return value;
      return meant.enum.find((one) => String(one).toLowerCase() === text) ?? value;
    default:
      return value;
  }
}

function isTaggedAs(value: unknown, { properties = {} }: Shape): boolean {
  const tags = Object.entries(properties).filter(([, shape]) => 'const' in shape);
  return (
    isFields(value) && tags.length > 0 && tags.every(([name, tag]) => value[name] === tag['const'])
  );
}

function asList(value: unknown, { items = {} }: Shape, root: Shape): unknown[] {
  if (Array.isArray(value)) return value;
  if (value === null || value === '') return [];
  const ofNumbers = allows(items, root, 'integer') || allows(items, root, 'number');
  // Not at the comma of "1,200", which may be one number.
  return ofNumbers && typeof value === 'string' ? value.split(/[，、]|,(?!\d{3})/) : [value];
}

function conformFields(value: Fields, shape: Shape, root: Shape): Fields {
  const { properties = {}, required = [] } = shape;
  const fields = { ...value };
  for (const [name, field] of Object.entries(properties)) {
    const given = value[name];
    const isList = allows(field, root, 'array');
    if (given === undefined && isList) refuseMisnamed(value, properties, name);
    if (given !== undefined && (given !== null || allows(field, root, 'null'))) {
      fields[name] = conform(given, field, root);
    } else if (required.includes(name) && (isList || allows(field, root, 'null'))) {
      fields[name] = allows(field, root, 'null') ? null : [];
    } else if (!required.includes(name)) {
      // Strict mode writes null for a field that it would have left out.
      delete fields[name];
    }
  }
  return fields;
}

/** A list that is missing because it is under another name must not be taken for an empty one. */
function refuseMisnamed(value: Fields, known: object, missing: string): void {
  const stray = Object.keys(value).find((key) => {
    const held = value[key];
    const full = typeof held === 'object' && held !== null && Object.keys(held).length > 0;
    return full && !Object.hasOwn(known, key);
  });
  if (stray === undefined) return;
  const name = cutTo(stray, 60);
  throw new Unusable(`"${missing}" is missing, and "${name}" is not a field that was asked for`);
}
