import { idsOf, isNumeric, STATE } from '../contracts/attributes.js';
import type { Entity, Field } from '../contracts/entity.js';
import { keyOf, type Design } from '../parts/design.js';
import type { Finding, Report } from './finding.js';
import { circleInWords, closingLinks } from './graphs.js';

export const RESERVED: readonly string[] = ['id', STATE];

export function checkEntity(entity: Entity, report: Report, design: Design): void {
  const { fields, relations, states } = entity;
  if (fields.length + relations.length === 0) {
    report.add('entity.no_data', '/fields', 'It holds nothing. Add its fields.');
  }
  report.distinct('entity.duplicate_id', '/states', idsOf(states));
  const seen = new Set<string>();
  for (const list of ['relations', 'fields'] as const) {
    report.distinct('entity.duplicate_id', `/${list}`, idsOf(entity[list]), seen);
    for (const [at, { id }] of entity[list].entries()) {
      if (!RESERVED.includes(id)) continue;
      report.add(
        'entity.reserved_id',
        `/${list}/${at}/id`,
        `"${id}" is kept for the program. Rename it.`,
      );
    }
  }
  for (const [at, field] of fields.entries()) {
    const fault = constraintFault(field);
    if (fault) report.add('entity.bad_constraint', `/fields/${at}`, `${field.id}: ${fault}.`);
  }
  for (const [at, { to }] of relations.entries()) {
    report.known('entity.unknown_entity', `/relations/${at}/to`, to, design.plannedEntities);
  }
}

export const takesBounds = (field: Field): boolean => isNumeric(field) || field.type === 'text';

function constraintFault(field: Field): string | undefined {
  const { type, min, max, options, unique } = field;
  const bounds = [min, max].filter((one) => one !== null);
  if (type === 'choice' && new Set(options).size < Math.max(options.length, 2)) {
    return 'a choice needs two or more options, each once';
  }
  if (type !== 'choice' && options.length > 0) return 'only a choice has options';
  if (type === 'boolean' && unique) return 'a boolean cannot be unique';
  if (!takesBounds(field) && bounds.length > 0) return 'only a number or a text has min and max';
  if (type !== 'decimal' && !bounds.every(Number.isSafeInteger)) return 'min and max must be whole';
  if (type === 'text' && ((min ?? 0) < 0 || (min ?? 0) > 1000 || (max ?? 1) < 1)) {
    return 'as lengths, min must be from 0 to 1000, and max at least 1';
  }
  return min !== null && max !== null && min > max ? 'min is above max' : undefined;
}

/** The topology has none, but an entity may have been edited since. */
export function checkCycles({ entities }: Design): Finding[] {
  const links = [...entities.values()].flatMap(({ id, relations }) =>
    relations.flatMap(({ to, required }, at) => (required ? [{ from: id, to, at }] : [])),
  );
  return closingLinks(links).map((link) => ({
    code: 'entity.required_cycle',
    key: keyOf('entity', link.from),
    path: `/relations/${link.at}/required`,
    message: circleInWords(link),
  }));
}
