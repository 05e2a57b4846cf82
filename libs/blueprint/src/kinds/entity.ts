import { scoreByRelevance } from '#text';
import { agents } from '../agents/agents.js';
import { named, sections, system } from '../agents/describe.js';
import { checkCycles, checkEntity, RESERVED, takesBounds } from '../checks/entities.js';
import { idsOf } from '../contracts/attributes.js';
import { Entity, type Field } from '../contracts/entity.js';
import type { Domain } from '../contracts/research.js';
import type { Design } from '../parts/design.js';
import { kind } from './kind.js';

function planOf(design: Design, id: string): Omit<Entity, 'fields'> {
  const relations = design.plannedRelations.get(id) ?? [];
  return {
    id,
    label: design.plannedEntities.get(id)?.label ?? id,
    relations: relations.map(({ from: _from, ...relation }) => relation),
    states: design.plannedStates.get(id) ?? [],
  };
}

/** Leaves out fields that repeat the id, the state or a relation, and constraints with no meaning. */
function withFields(plan: Omit<Entity, 'fields'>, fields: readonly Field[]): Entity {
  const taken = [
    ...(plan.states.length > 0 ? RESERVED : ['id']),
    ...idsOf(plan.relations).flatMap((id) => [id, `${id}_id`]),
  ];
  const own = fields
    .filter(({ id }) => !taken.includes(id))
    .map((field) => ({
      ...field,
      ...(!takesBounds(field) && { min: null, max: null }),
      ...(field.type !== 'choice' && { options: [] }),
    }));
  return { ...plan, fields: own };
}

/** By the brief's records, and then by an entity's name. Every survey of a design asks again. */
const likest = new WeakMap<Domain['records'], Map<string, string | undefined>>();

/** What the domain brief says of the record that is most like the entity. */
function evidenceOn(design: Design, id: string, label: string): string | undefined {
  const records = design.get('domain')?.records ?? [];
  const known = likest.get(records) ?? new Map<string, string | undefined>();
  const query = `${id.replaceAll('_', ' ')} ${label}`;
  if (!known.has(query)) {
    const scores = scoreByRelevance(
      query,
      records.map(({ name }) => name),
    );
    const best = Math.max(0, ...scores);
    known.set(query, best > 0 ? records[scores.indexOf(best)]?.holds.join(', ') : undefined);
    likest.set(records, known);
  }
  return known.get(query);
}

export const entity = kind({
  name: 'entity',
  stage: 'entities',
  contract: Entity,
  fixed: ['/id'],
  agent: agents.entity,
  plan: planOf,
  evidence: (design, id) => [
    design.plannedEntities.get(id)?.purpose,
    evidenceOn(design, id, planOf(design, id).label),
  ],
  settled: planOf,
  reads: () => ['domain', 'skeleton', 'topology', 'behaviour'],
  ask(design, id) {
    const plan = planOf(design, id);
    const material = sections({
      System: system(design),
      Entity: `${named(plan)}. ${design.plannedEntities.get(id)?.purpose}`,
      'Its references': plan.relations.map(
        (one) => `${named(one)} to ${one.to}, ${one.required ? 'required' : 'optional'}`,
      ),
      'Its states': plan.states.map(named).join(', '),
      'Such a record usually holds': evidenceOn(design, id, plan.label),
    });
    return { material, size: 600 };
  },
  assemble: ({ fields }, design, id) => withFields(planOf(design, id), fields),
  follow: ({ id, fields }, design) => withFields(planOf(design, id), fields),
  check: checkEntity,
  checkAll: checkCycles,
});
