import { Report, type Finding } from '../checks/finding.js';
import { checkWorkflows } from '../checks/workflows.js';
import { keyOf, type Design } from '../parts/design.js';
import { action } from './action.js';
import { behaviour, skeleton, topology } from './architecture.js';
import { entity } from './entity.js';
import { role } from './experience.js';
import type { Kind } from './kind.js';
import { dashboard, pages } from './presentation.js';
import { domain, queries, requirement } from './research.js';

/** Each reads only those before it. */
export const KINDS: readonly Kind[] = [
  requirement,
  queries,
  domain,
  skeleton,
  topology,
  behaviour,
  entity,
  action,
  role,
  pages,
  dashboard,
];

export interface Place {
  readonly kind: Kind;
  readonly id: string;
  readonly key: string;
}

/** Undefined for an artifact that is no part of the design. */
export function placeOf(key: string): Place | undefined {
  const [name, id = ''] = key.split(':');
  const kind = KINDS.find((one) => one.name === name);
  return kind && { kind, id, key };
}

/** The parts that there should be. */
export const placesIn = (design: Design, kinds = KINDS): Place[] =>
  kinds.flatMap((kind) =>
    design.ids(kind.name).map((id) => ({ kind, id, key: keyOf(kind.name, id) })),
  );

export function findingsIn(kind: Kind, design: Design): Finding[] {
  const each = placesIn(design, [kind]).flatMap(({ id, key }) => {
    const [body, report] = [design.get(kind.name, id), new Report(key)];
    if (body) kind.check?.(body, report, design);
    return report.findings;
  });
  return [...each, ...(kind.checkAll?.(design) ?? [])];
}

/** Everything that a program can find before the design is compiled. */
export const validate = (design: Design): Finding[] => [
  ...KINDS.flatMap((kind) => findingsIn(kind, design)),
  ...checkWorkflows(design),
];
