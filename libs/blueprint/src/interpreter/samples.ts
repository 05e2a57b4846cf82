import { attributeAt, isNumeric, misfitOf, type Attribute } from '../contracts/attributes.js';
import type { Scalar } from '../contracts/basics.js';
import type { Program } from './perform.js';
import { addDays, type Value } from './values.js';

/** Fixed, so that one package always has one verdict. */
export const TODAY = '2030-01-15';

export type Landmarks = ReadonlyMap<Attribute, readonly Scalar[]>;

/** By attribute, the values that preconditions compare it with. */
export function landmarksOf({ entities, actions }: Program): Landmarks {
  const landmarks = new Map<Attribute, Scalar[]>();
  for (const { target, preconditions } of actions.values()) {
    const entity = entities.get(target);
    for (const { field, operand } of preconditions) {
      const attribute = entity && attributeAt(entity, field, entities);
      if (!attribute || (operand?.from !== 'constant' && operand?.from !== 'today')) continue;
      const value =
        operand.from === 'today' ? addDays(TODAY, Number(operand.value)) : operand.value;
      landmarks.set(attribute, [...(landmarks.get(attribute) ?? []), value]);
    }
  }
  return landmarks;
}

/** Values worth trying, the most ordinary first. `serial` keeps those of a unique field apart. */
export function samplesFor(attribute: Attribute, near: readonly Scalar[], serial: number): Value[] {
  const all = [...valuesOf(attribute, near, attribute.unique ? serial : 0), null];
  return [...new Set(all)].filter((value) => misfitOf(attribute, value) === undefined);
}

function valuesOf(attribute: Attribute, near: readonly Scalar[], serial: number): Scalar[] {
  const { id, type, min, max, options } = attribute;
  if (isNumeric(attribute)) {
    const usual = Math.min(Math.max(5, min ?? 5) + serial, (max ?? Infinity) - serial);
    const around = near.flatMap((one) => [0, 1, -1].map((step) => Number(one) + step));
    return [usual, ...around, 1, 0, 1000, 1_000_000, min ?? -1, max ?? 2];
  }
  if (type === 'date') {
    const around = near.flatMap((one) => [0, 1, -1].map((step) => addDays(String(one), step)));
    return [...[7, 0, -7, 400, -9000].map((days) => addDays(TODAY, days + serial)), ...around];
  }
  if (type === 'boolean') return [true, false];
  if (type === 'choice') return [...options.slice(serial % options.length), ...options];
  const text = (serial > 0 ? `${id} ${serial}` : id).padStart(min ?? 0, 'x');
  return [text.slice(-(max ?? text.length)), ...near];
}
