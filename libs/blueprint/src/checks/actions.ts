import type { Action } from '../contracts/action.js';
import { attributesOf, entityOn, idsOf, writableOf } from '../contracts/attributes.js';
import type { Entity } from '../contracts/entity.js';
import type { Design } from '../parts/design.js';
import type { Report } from './finding.js';
import { checkRules } from './rules.js';

export function checkAction(action: Action, report: Report, design: Design): void {
  for (const [at, actor] of action.actors.entries()) {
    report.known('action.unknown_role', `/actors/${at}`, actor, design.plannedRoles);
  }
  // Without a target, the behaviour is at fault, or the entity is yet to be designed.
  const target = design.entities.get(action.target);
  if (!target) return;
  checkInputs(action, target, report);
  checkRules(action, target, design.entities, report);
  checkTransitions(action, target, report, design);

  const written = writtenBy(action);
  if (action.kind === 'update' && written.length + action.transitions.length === 0) {
    report.add(
      'action.does_nothing',
      '/effects',
      'It changes nothing. Add a stored input or an effect.',
    );
  }
  for (const { id, required } of action.kind === 'create' ? writableOf(target) : []) {
    if (!required || written.includes(id)) continue;
    const message = `A new ${target.id} requires "${id}". Add a stored input or an effect for it.`;
    report.add('action.required_not_set', '/inputs', message);
  }
}

/** The paths that it gives a value. */
export const writtenBy = ({ inputs, effects }: Action): string[] =>
  [...inputs.filter(({ stored }) => stored), ...effects.filter(({ op }) => op !== 'clear')].map(
    ({ field }) => field,
  );

function checkInputs(action: Action, target: Entity, report: Report): void {
  const { inputs, preconditions, effects, kind } = action;
  report.distinct(
    'action.duplicate_id',
    '/inputs',
    inputs.map(({ field }) => field),
  );
  const used = [...preconditions, ...effects].flatMap(({ operand }) =>
    operand?.from === 'input' ? [operand.value] : [],
  );
  const writable = idsOf(writableOf(target));
  for (const [at, { field, stored }] of inputs.entries()) {
    if (!report.known('action.unknown_field', `/inputs/${at}/field`, field, writable)) continue;
    if ((stored && kind !== 'delete') || used.includes(field)) continue;
    const message = `The input "${field}" is not kept, and no operand uses it.`;
    report.add('action.unused_input', `/inputs/${at}`, message);
  }
}

function checkTransitions(
  { transitions }: Action,
  target: Entity,
  report: Report,
  { entities }: Design,
): void {
  report.distinct(
    'action.duplicate_id',
    '/transitions',
    transitions.map(({ on }) => on ?? 'the target'),
  );
  for (const [at, { on, from, to }] of transitions.entries()) {
    const path = `/transitions/${at}`;
    if (on !== null && attributesOf(target).get(on)?.type !== 'reference') {
      report.known('action.unknown_field', `${path}/on`, on, idsOf(target.relations));
      continue;
    }
    const moved = entityOn(target, on, entities);
    for (const state of moved ? new Set([...from, to]) : []) {
      report.known('action.unknown_state', path, state, idsOf(moved?.states ?? []));
    }
  }
}
