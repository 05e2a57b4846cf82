import { z } from 'zod';
import { scoreByRelevance } from '#text';
import type { Action } from '../contracts/action.js';
import { entityOn, idsOf, splitPath, writableOf, type Entities } from '../contracts/attributes.js';
import type { Named } from '../contracts/basics.js';
import { keyOf, type Design } from '../parts/design.js';
import { writtenBy } from './actions.js';
import type { Finding } from './finding.js';
import { unreachable } from './graphs.js';

const NamedState = z.object({ id: z.string(), label: z.string() });

export const Machine = z.object({
  entity: z.string(),
  label: z.string(),
  states: z.array(NamedState),
  arrows: z.array(
    z.object({
      action: z.string(),
      label: z.string(),
      from: z.string().nullable().describe('Null where the action creates the record.'),
      to: z.string().nullable().describe('Null where it deletes the record.'),
    }),
  ),
});
export type Machine = z.infer<typeof Machine>;

/** The actions put together as a state machine for each entity that has states. */
export function machinesOf(entities: Entities, actions: Iterable<Action>): Machine[] {
  const machines = new Map<string, Machine>();
  for (const { id, label, states } of entities.values()) {
    if (states.length > 0) machines.set(id, { entity: id, label, states, arrows: [] });
  }
  for (const { id, label, kind, target, transitions } of actions) {
    const entity = entities.get(target);
    if (!entity) continue;
    const isImplied = kind !== 'update' && !transitions.some(({ on }) => on === null);
    const implied = isImplied ? [{ on: null, from: [], to: entity.states[0]?.id ?? '' }] : [];
    for (const { on, from, to } of [...implied, ...transitions]) {
      const machine = machines.get(entityOn(entity, on, entities)?.id ?? '');
      if (!machine) continue;
      const own = on === null ? kind : 'update';
      const starts = own === 'create' ? [null] : from.length > 0 ? from : idsOf(machine.states);
      const end = own === 'delete' ? null : to;
      machine.arrows.push(...starts.map((start) => ({ action: id, label, from: start, to: end })));
    }
  }
  return [...machines.values()];
}

/** What only all the actions together can show. */
export function checkWorkflows(design: Design): Finding[] {
  return [...unreachableStates(design), ...unwrittenFields(design)];
}

function unreachableStates({ entities, actions }: Design): Finding[] {
  return machinesOf(entities, actions.values()).flatMap(({ entity, states, arrows }) => {
    const moves = arrows.flatMap(({ from, to }) =>
      to === null ? [] : { from: from === null ? [] : [from], to },
    );
    return unreachable(idsOf(states), moves).map((state): Finding => ({
      code: 'behaviour.unreachable_state',
      key: 'behaviour',
      path: '/actions',
      message:
        `As designed, ${entity} has the states ${idsOf(states).join(', ')}, and no action moves it ` +
        `to "${state}". Add one that does, and add the state to the lifecycle if it is not there.`,
    }));
  });
}

function unwrittenFields(design: Design): Finding[] {
  const { entities } = design;
  const written = new Set<string>();
  for (const action of design.actions.values()) {
    const target = entities.get(action.target);
    for (const { on, name } of writtenBy(action).map(splitPath)) {
      written.add(`${target && entityOn(target, on, entities)?.id}.${name}`);
    }
  }
  return [...entities.values()].flatMap((entity) => {
    // A required one is its creation's own finding.
    const unwritten = writableOf(entity).filter(
      ({ id, required }) => !required && !written.has(`${entity.id}.${id}`),
    );
    return unwritten.flatMap((field): Finding[] => {
      const writer = likeliestWriter(field, design.actionsOn(entity.id));
      if (!writer) return [];
      return [
        {
          code: 'action.field_never_set',
          key: keyOf('action', writer.id),
          path: '/inputs',
          message: `No action gives "${field.id}" a value. Add a stored input or an effect for it.`,
        },
      ];
    });
  });
}

const inWords = ({ id, label }: Named): string => `${id.replaceAll('_', ' ')} ${label}`;

/** The update whose name is most like the field's, as `return_book` is for `returned`. Or else the creation. */
function likeliestWriter(field: Named, actions: readonly Action[]): Action | undefined {
  const updates = actions.filter(({ kind }) => kind === 'update');
  const scores = scoreByRelevance(inWords(field), updates.map(inWords));
  const best = Math.max(0, ...scores);
  return best > 0 ? updates[scores.indexOf(best)] : actions.find(({ kind }) => kind === 'create');
}
