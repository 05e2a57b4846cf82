import type { Effect, Precondition } from '../contracts/action.js';
import type { Attribute } from '../contracts/attributes.js';
import type { Scalar } from '../contracts/basics.js';

export type Value = Scalar | null;

const DAY_MS = 86_400_000;

/** Past the calendar's end it gives what is no date, which the record's check then refuses. */
export function addDays(day: string, days: number): string {
  const date = new Date(Date.parse(day) + days * DAY_MS);
  return Number.isNaN(date.getTime()) ? '' : date.toISOString().slice(0, 10);
}

/** An empty value is in no order with any other. Dates compare as their texts do. */
export function holds(test: Precondition['test'], left: Value, right: Value): boolean {
  if (test === 'is_set' || test === 'is_empty') return (left === null) === (test === 'is_empty');
  if (test === 'equals' || test === 'differs') return (left === right) === (test === 'equals');
  if (left === null || right === null) return false;
  return {
    below: left < right,
    at_most: left <= right,
    above: left > right,
    at_least: left >= right,
  }[test];
}

/** An empty number counts as 0, and an empty date stays empty. */
export function afterEffect(
  op: Effect['op'],
  { type }: Attribute,
  old: Value,
  operand: Value,
): Value {
  if (op === 'set' || op === 'clear') return operand;
  const change = Number(operand) * (op === 'increase' ? 1 : -1);
  if (type === 'date') return old === null ? null : addDays(String(old), change);
  const sum = Number(old) + change;
  // So that 0.1 + 0.2 is 0.3.
  return type === 'decimal' ? Number(sum.toFixed(9)) : sum;
}
