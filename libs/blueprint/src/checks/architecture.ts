import type { Behaviour, Skeleton, Topology } from '../contracts/architecture.js';
import { byId, idsOf } from '../contracts/attributes.js';
import type { Design } from '../parts/design.js';
import type { Report } from './finding.js';
import { circleInWords, closingLinks, unreachable, type Move } from './graphs.js';

export function checkSkeleton(skeleton: Skeleton, report: Report): void {
  for (const list of ['modules', 'entities', 'roles'] as const) {
    report.distinct('skeleton.duplicate_id', `/${list}`, idsOf(skeleton[list]));
  }
  const modules = byId(skeleton.modules);
  for (const [at, { module }] of skeleton.entities.entries()) {
    report.known('skeleton.unknown_module', `/entities/${at}/module`, module, modules);
  }
  const used = new Set(skeleton.entities.map(({ module }) => module));
  for (const [at, { id }] of skeleton.modules.entries()) {
    if (!used.has(id))
      report.add('skeleton.empty_module', `/modules/${at}`, `No entity is in ${id}.`);
  }
}

export function checkTopology({ relations }: Topology, report: Report, design: Design): void {
  const names = relations.map(({ from, id }) => `${from}.${id}`);
  report.distinct('topology.duplicate_id', '/relations', names);
  for (const [at, relation] of relations.entries()) {
    for (const end of ['from', 'to'] as const) {
      const path = `/relations/${at}/${end}`;
      report.known('topology.unknown_entity', path, relation[end], design.plannedEntities);
    }
  }
  for (const link of closingLinks(relations.filter(({ required }) => required))) {
    const path = `/relations/${relations.indexOf(link)}/required`;
    report.add('topology.required_cycle', path, circleInWords(link));
  }
}

export function checkBehaviour(behaviour: Behaviour, report: Report, design: Design): void {
  const { lifecycles, actions } = behaviour;
  report.distinct('behaviour.duplicate_id', '/actions', idsOf(actions));
  report.distinct(
    'behaviour.duplicate_id',
    '/lifecycles',
    lifecycles.map(({ entity }) => entity),
  );
  const moves = new Map(lifecycles.map(({ entity }): [string, Move[]] => [entity, []]));
  for (const [at, action] of actions.entries()) {
    checkPlanned(action, `/actions/${at}`, report, design);
    for (const { entity, relation, from, to } of action.moves) {
      const isOwn = entity === action.target && relation === null;
      if (isOwn && action.kind === 'delete') continue;
      moves.get(entity)?.push({ from: isOwn && action.kind === 'create' ? [] : from, to });
    }
  }
  for (const [at, { entity, states }] of lifecycles.entries()) {
    const path = `/lifecycles/${at}`;
    if (!report.known('behaviour.unknown_entity', `${path}/entity`, entity, design.plannedEntities))
      continue;
    report.distinct('behaviour.duplicate_id', `${path}/states`, idsOf(states));
    for (const state of unreachable(idsOf(states), moves.get(entity) ?? [])) {
      const message = `No action moves ${entity} to "${state}". Add one that does, or remove the state.`;
      report.add('behaviour.unreachable_state', `${path}/states`, message);
    }
  }
  const created = new Set(actions.flatMap(({ kind, target }) => (kind === 'create' ? target : [])));
  for (const entity of design.plannedEntities.keys()) {
    if (created.has(entity)) continue;
    const message = `No action has the target "${entity}" and the kind "create". Add one.`;
    report.add('behaviour.never_created', '/actions', message);
  }
}

function checkPlanned(
  { actors, target, moves }: Behaviour['actions'][number],
  path: string,
  report: Report,
  design: Design,
): void {
  for (const [at, actor] of actors.entries()) {
    report.known('behaviour.unknown_role', `${path}/actors/${at}`, actor, design.plannedRoles);
  }
  if (!report.known('behaviour.unknown_entity', `${path}/target`, target, design.plannedEntities))
    return;
  const relations = design.plannedRelations.get(target) ?? [];
  const near = [target, ...relations.map(({ to }) => to)];
  for (const [at, { entity, relation, from, to }] of moves.entries()) {
    const here = `${path}/moves/${at}`;
    if (!near.includes(entity)) {
      const message = `${target} does not refer to ${entity}. This action can only move: ${near.join(', ')}.`;
      report.add('behaviour.unrelated_move', here, message);
      continue;
    }
    const ways = idsOf(relations.filter((one) => one.to === entity));
    if (relation !== null) {
      report.known('behaviour.unrelated_move', `${here}/relation`, relation, ways);
    } else if (entity !== target && ways.length > 1) {
      const message = `${target} refers to more than one ${entity}. Set "relation" to one of: ${ways.join(', ')}.`;
      report.add('behaviour.ambiguous_move', `${here}/relation`, message);
    }
    const states = idsOf(design.plannedStates.get(entity) ?? []);
    for (const state of new Set([...from, to]))
      report.known('behaviour.unknown_state', here, state, states);
  }
}
