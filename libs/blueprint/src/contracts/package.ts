import { z } from 'zod';
import { Action } from './action.js';
import { Named } from './basics.js';
import { Entity } from './entity.js';
import { Role } from './experience.js';
import { Dashboard, Pages } from './presentation.js';

export const FORMAT = 'imprimatur.blueprint/1';

const node = <Kind extends string, Spec extends z.ZodType>(kind: Kind, spec: Spec) =>
  z.strictObject({ id: z.string(), kind: z.literal(kind), spec });

const Page = Pages.shape.list.extend({ entity: z.string() });

export const Node = z
  .discriminatedUnion('kind', [
    node('module', Named),
    node('entity', Entity),
    node('action', Action),
    node('role', Role.omit({ journeys: true })),
    node('journey', Role.shape.journeys.element.extend({ role: z.string() })),
    node('list', Page),
    node('detail', Page),
    node('form', Pages.shape.forms.element.extend({ entity: z.string() })),
    node('dashboard', Dashboard),
  ])
  .meta({ id: 'BlueprintNode' });
export type Node = z.infer<typeof Node>;

export type SpecOf<Kind extends Node['kind']> = Extract<Node, { kind: Kind }>['spec'];

export const Edge = z.strictObject({
  from: z.string(),
  kind: z.enum([
    'contains',
    'refers_to',
    'acts_on',
    'performs',
    'opens',
    'follows',
    'takes',
    'shows',
    'offers',
    'submits',
  ]),
  to: z.string(),
});
export type Edge = z.infer<typeof Edge>;

export const Package = z
  .strictObject({
    format: z.literal(FORMAT),
    hash: z.string().describe('Of everything else in it.'),
    name: z.string(),
    purpose: z.string(),
    language: z.enum(['zh', 'en']),
    nodes: z.array(Node),
    edges: z.array(Edge),
    sources: z.array(z.strictObject({ key: z.string(), hash: z.string() })),
  })
  .meta({ id: 'BlueprintPackage' });
export type Package = z.infer<typeof Package>;

export function specsOf<Kind extends Node['kind']>({ nodes }: Package, kind: Kind): SpecOf<Kind>[] {
  return nodes.filter((one) => one.kind === kind).map(({ spec }) => spec as SpecOf<Kind>);
}
