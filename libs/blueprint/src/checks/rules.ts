import { ORDERINGS, type Action, type Effect, type Operand } from '../contracts/action.js';
import {
  attributeAt,
  isNumeric,
  isOfType,
  misfitOf,
  pathsOf,
  typeInWords,
} from '../contracts/attributes.js';
import type { Attribute, Entities } from '../contracts/attributes.js';
import type { Entity } from '../contracts/entity.js';
import type { Report } from './finding.js';

const MOST_DAYS = 100_000;

/** What an effect's operand has to be. A date moves by whole days. */
export function operandFor(op: Effect['op'], attribute: Attribute): Attribute {
  if (op === 'set') return attribute;
  const isDate = attribute.type === 'date';
  const [min, max] = isDate ? [-MOST_DAYS, MOST_DAYS] : [null, null];
  return { ...attribute, type: isDate ? 'integer' : attribute.type, min, max };
}

const isOrdered = (attribute: Attribute): boolean =>
  isNumeric(attribute) || attribute.type === 'date';

/** Type-checks an action's preconditions and effects, so that an interpreter need not. */
export function checkRules(action: Action, target: Entity, all: Entities, report: Report): void {
  const find = (path: string, name: string): Attribute | undefined => {
    const attribute = attributeAt(target, name, all);
    if (!attribute) report.known('action.unknown_field', path, name, pathsOf(target, all));
    return attribute;
  };
  const inputs = action.inputs.map(({ field }) => field);

  /** With no attribute, there must be no operand. */
  const checkOperand = (
    rule: string,
    operand: Operand | null,
    wanted: Attribute | null,
    isWritten: boolean,
  ): void => {
    const path = `${rule}/operand`;
    const refuse = (message: string): void => report.add('action.bad_operand', path, message);
    if (!wanted) return operand ? refuse('It takes no operand. Make it null.') : undefined;
    const needed = `The operand must be ${typeInWords(wanted)}`;
    if (!operand) return refuse(`${needed}.`);
    const { from, value } = operand;
    if (from === 'today') {
      if (wanted.type !== 'date') return refuse(`${needed}, not a date.`);
      const isDays = Number.isInteger(value) && Math.abs(Number(value)) <= MOST_DAYS;
      return isDays ? undefined : refuse('Its value must be a number of days, such as 0 or 14.');
    }
    if (from === 'constant') {
      if (wanted.type === 'reference') return refuse(`${needed}, from an input or a field.`);
      if (!isOfType(wanted, value)) return refuse(`${needed}.`);
      const misfit = isWritten && misfitOf(wanted, value);
      return misfit ? refuse(`The operand ${misfit}.`) : undefined;
    }
    const name = String(value);
    if (from === 'input' && !report.known('action.unknown_input', `${path}/value`, name, inputs))
      return;
    const given = from === 'input' ? attributeAt(target, name, all) : find(`${path}/value`, name);
    if (given && !suits(given, wanted, isWritten))
      refuse(`${needed}, and ${name} is ${typeInWords(given)}.`);
  };

  for (const [at, { field, test, operand }] of action.preconditions.entries()) {
    const path = `/preconditions/${at}`;
    const attribute = find(`${path}/field`, field);
    if (!attribute) continue;
    if (ORDERINGS.some((one) => one === test) && !isOrdered(attribute)) {
      report.add(
        'action.bad_operation',
        `${path}/test`,
        `"${test}" needs a number or a date, and ${field} is neither.`,
      );
    } else {
      checkOperand(
        path,
        operand,
        test === 'is_set' || test === 'is_empty' ? null : attribute,
        false,
      );
    }
  }
  for (const [at, { op, field, operand }] of action.effects.entries()) {
    const path = `/effects/${at}`;
    const attribute = find(`${path}/field`, field);
    if (!attribute) continue;
    const fault = effectFault(op, attribute);
    if (fault) report.add('action.bad_operation', path, `${field} ${fault}.`);
    else checkOperand(path, operand, op === 'clear' ? null : operandFor(op, attribute), true);
  }
}

function effectFault(op: Effect['op'], attribute: Attribute): string | undefined {
  if (attribute.type === 'state') return 'is changed only by a transition. Remove this effect';
  if (op === 'clear')
    return attribute.required ? 'is required, so it cannot be cleared' : undefined;
  return op === 'set' || isOrdered(attribute) ? undefined : `is no number or date to ${op}`;
}

function suits(given: Attribute, wanted: Attribute, isWritten: boolean): boolean {
  if (isNumeric(given) && isNumeric(wanted)) {
    return !isWritten || given.type === 'integer' || wanted.type === 'decimal';
  }
  if (given.type !== wanted.type || given.to !== wanted.to) return false;
  return !isWritten || given.options.every((one) => wanted.options.includes(one));
}
