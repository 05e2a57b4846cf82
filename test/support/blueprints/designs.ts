import { applyPatch, type Operation } from 'rfc6902';
import { Design, KINDS } from '#blueprint';
import { repliesOf, type SystemText } from './notation.js';

export const put = (
  path: string,
  value: unknown,
): { op: 'replace'; path: string; value: unknown } => ({ op: 'replace', path, value });
export const push = (
  path: string,
  value: unknown,
): { op: 'add'; path: string; value: unknown } => ({ op: 'add', path: `${path}/-`, value });
export const drop = (path: string): { op: 'remove'; path: string } => ({ op: 'remove', path });

export function patched(value: unknown, operations: readonly Operation[]): object {
  const copy = JSON.parse(JSON.stringify(value)) as object;
  const fault = applyPatch(copy, [...operations]).find(Boolean);
  if (fault) throw fault;
  return copy;
}

/** What a run would make of the replies, with no engine. */
export function designFor(system: SystemText): Design {
  const replies = repliesOf(system);
  let design = new Design(
    { brief: system.brief, language: 'en', searches: false, sources: [] },
    new Map(),
  );
  for (const kind of KINDS) {
    const bodies = design.ids(kind.name).map((id): [string, unknown] => {
      const key = id ? `${kind.name}:${id}` : kind.name;
      return [
        key,
        kind.contract.parse(kind.assemble?.(replies.get(key), design, id) ?? replies.get(key)),
      ];
    });
    design = design.with(bodies);
  }
  return design;
}

export const changed = (design: Design, key: string, ...operations: Operation[]): Design =>
  design.with([[key, patched(design.bodies.get(key), operations)]]);
