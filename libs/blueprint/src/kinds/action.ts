import { agents } from '../agents/agents.js';
import { farLines, ownLines, planLine, sections, system } from '../agents/describe.js';
import { checkAction } from '../checks/actions.js';
import { operandFor } from '../checks/rules.js';
import { Action, type Operand, type Transition } from '../contracts/action.js';
import type { PlannedAction } from '../contracts/architecture.js';
import {
  attributeAt,
  attributesOf,
  idsOf,
  isNumeric,
  pathsOf,
  writableOf,
} from '../contracts/attributes.js';
import type { Attribute } from '../contracts/attributes.js';
import { toId } from '../contracts/basics.js';
import type { Relation } from '../contracts/entity.js';
import type { Design } from '../parts/design.js';
import { kind } from './kind.js';

function plannedAs(design: Design, id: string): PlannedAction {
  const planned = design.plannedActions.get(id);
  if (!planned) throw new Error(`The behaviour has no action ${id}`);
  return planned;
}

function transitionsOf({ target, moves }: PlannedAction, design: Design): Transition[] {
  const relationTo = (entity: string): string => {
    const leading = (all: readonly Relation[] = []): string[] =>
      idsOf(all.filter(({ to }) => to === entity));
    // A person may have renamed the entity's relation, or added one that the topology lacks.
    const own = leading(design.entities.get(target)?.relations);
    return (own.length === 1 ? own : leading(design.plannedRelations.get(target)))[0] ?? entity;
  };
  return moves.map(({ entity, relation, from, to }) => ({
    on: relation ?? (entity === target ? null : relationTo(entity)),
    from,
    to,
  }));
}

function settledOf(
  design: Design,
  id: string,
): Omit<Action, 'inputs' | 'preconditions' | 'effects'> {
  const planned = plannedAs(design, id);
  const { moves: _moves, ...rest } = planned;
  return { ...rest, transitions: transitionsOf(planned, design) };
}

/** Reads `"14"` as 14 where a number is meant, and `dueDate` as `due_date`. */
function plainly(operand: Operand | null, wanted: Attribute | undefined): Operand | null {
  if (typeof operand?.value !== 'string') return operand;
  const { from, value } = operand;
  if (from === 'input' || from === 'field')
    return { from, value: value.split('.').map(toId).join('.') };
  const wantsNumber = from === 'today' || (wanted !== undefined && isNumeric(wanted));
  if (wantsNumber && /^[+-]?\d{1,15}(\.\d+)?$/.test(value)) return { from, value: Number(value) };
  const isBoolean = wanted?.type === 'boolean' && /^(true|false)$/.test(value);
  return isBoolean ? { from, value: value === 'true' } : operand;
}

export const action = kind({
  name: 'action',
  stage: 'actions',
  contract: Action,
  fixed: ['/id', '/target', '/kind'],
  agent: agents.action,
  plan: (design, id) => design.plannedActions.get(id),
  evidence: (design) => design.get('domain')?.concepts,
  settled: settledOf,
  reads: (design, id) => ['domain', 'behaviour', ...design.around(plannedAs(design, id).target)],
  ask(design, id) {
    const planned = plannedAs(design, id);
    const target = design.entities.get(planned.target);
    return {
      material: sections({
        System: system(design),
        'Rules of the work': design.get('domain')?.concepts,
        [`Fields of ${planned.target}`]: ownLines(design, planned.target),
        'Fields of the records that it refers to': farLines(design, planned.target),
        Action: planLine(planned),
      }),
      choices: target && {
        inputs: idsOf(writableOf(target)),
        paths: pathsOf(target, design.entities),
      },
      size: 300 + 30 * (target ? attributesOf(target).size : 0),
    };
  },
  assemble({ inputs, preconditions, effects }, design, id) {
    const { transitions, ...settled } = settledOf(design, id);
    const target = design.entities.get(settled.target);
    const at = (path: string): Attribute | undefined =>
      target && attributeAt(target, path, design.entities);
    return {
      ...settled,
      inputs,
      preconditions: preconditions.map((one) => ({
        ...one,
        operand: plainly(one.operand, at(one.field)),
      })),
      effects: effects.map((one) => {
        const attribute = at(one.field);
        return {
          ...one,
          operand: plainly(one.operand, attribute && operandFor(one.op, attribute)),
        };
      }),
      transitions,
    };
  },
  check: checkAction,
});
