import type { Action, Operand } from '../contracts/action.js';
import { byId, isOfType, STATE, typeInWords, type Entities } from '../contracts/attributes.js';
import { specsOf, type Package } from '../contracts/package.js';
import { Draft, type Store } from './records.js';
import { addDays, afterEffect, holds, type Value } from './values.js';

export interface Program {
  readonly entities: Entities;
  readonly actions: ReadonlyMap<string, Action>;
}

export const programOf = (built: Package): Program => ({
  entities: byId(specsOf(built, 'entity')),
  actions: byId(specsOf(built, 'action')),
});

export interface Call {
  readonly role: string;
  readonly action: string;
  /** The record's id, unless the action creates one. */
  readonly record?: string | undefined;
  readonly inputs?: Readonly<Record<string, Value>>;
  /** YYYY-MM-DD. The interpreter has no clock. */
  readonly today: string;
}

export interface Refused {
  readonly refused:
    'unknown' | 'forbidden' | 'input' | 'state' | 'precondition' | 'constraint' | 'in_use';
  readonly message: string;
}

/** `passed` counts the checks that held, which tells a search for samples how close it is. */
export type Outcome = ({ readonly store: Store; readonly record: string } | Refused) & {
  readonly passed: number;
};

/** Pure. The action happens whole or not at all, and `store` is left as it is. */
export function perform(program: Program, store: Store, call: Call): Outcome {
  const refuse = (refused: Refused['refused'], message: string): Outcome => ({
    refused,
    message,
    passed: 0,
  });
  const action = program.actions.get(call.action);
  const target = program.entities.get(action?.target ?? '');
  if (!action || !target) return refuse('unknown', `There is no action ${call.action}.`);
  if (!action.actors.includes(call.role))
    return refuse('forbidden', `${call.role} may not ${action.id}.`);
  const isNew = action.kind === 'create';
  const record = isNew ? `${target.id}-${store.created + 1}` : (call.record ?? '');
  if (!isNew && store.rows.get(record)?.entity !== target.id) {
    return refuse('unknown', `There is no ${target.id} "${record}".`);
  }

  const draft = new Draft(program.entities, target, record, store);
  if (isNew) draft.create(target.states[0]?.id);
  let passed = 0;
  for (const [refused, message] of carryOut(action, draft, call)) {
    if (message !== undefined) return { refused, message, passed };
    passed++;
  }
  return { store: { rows: draft.rows, created: store.created + Number(isNew) }, record, passed };
}

type Check = readonly [Refused['refused'], string | undefined];

/** Yields each check as it comes to it, with a message if it fails. */
function* carryOut(action: Action, draft: Draft, call: Call): Iterable<Check> {
  const given = new Map(Object.entries(call.inputs ?? {}));
  const valueOf = (operand: Operand | null): Value => {
    if (!operand) return null;
    const { from, value } = operand;
    if (from === 'input') return given.get(String(value)) ?? null;
    if (from === 'field') return draft.read(String(value));
    return from === 'today' ? addDays(call.today, Number(value)) : value;
  };
  const storeInputs = (): void => {
    for (const { field, stored } of action.inputs) {
      if (stored && given.has(field)) draft.write(field, given.get(field) ?? null);
    }
  };

  yield* checkInputs(action, draft, given);
  // A new record is judged with its inputs, and an old one as it was.
  const isNew = action.kind === 'create';
  if (isNew) storeInputs();
  for (const { field, test, operand, message } of action.preconditions) {
    yield ['precondition', holds(test, draft.read(field), valueOf(operand)) ? undefined : message];
  }
  if (!isNew) storeInputs();
  for (const { on, from, to } of action.transitions) {
    const path = on === null ? STATE : `${on}.${STATE}`;
    const state = draft.read(path);
    const isFree = state === null || from.length === 0 || (isNew && on === null);
    const fault = `The ${on ?? action.target} is "${state}", and must be "${from.join('" or "')}".`;
    yield ['state', isFree || from.includes(String(state)) ? undefined : fault];
    draft.write(path, to);
  }
  for (const { op, field, operand } of action.effects) {
    draft.write(
      field,
      afterEffect(op, draft.attribute(field), draft.read(field), valueOf(operand)),
    );
  }
  if (action.kind === 'delete') {
    const referrer = draft.referrer();
    yield ['in_use', referrer && `${referrer} still refers to ${draft.id}.`];
    draft.rows.delete(draft.id);
  }
  for (const fault of draft.faults()) yield ['constraint', fault];
}

function* checkInputs(
  { inputs }: Action,
  draft: Draft,
  given: Map<string, Value>,
): Iterable<Check> {
  const stray = [...given.keys()].find((name) => !inputs.some(({ field }) => field === name));
  yield ['input', stray === undefined ? undefined : `It takes no input "${stray}".`];
  for (const { field, stored } of inputs) {
    const [attribute, value] = [draft.attribute(field), given.get(field) ?? null];
    const fits =
      value === null
        ? stored
        : attribute.to
          ? draft.rows.get(String(value))?.entity === attribute.to
          : isOfType(attribute, value);
    yield ['input', fits ? undefined : `${field} must be ${typeInWords(attribute)}.`];
  }
}
