import { hashValue } from '#text';
import { FORMAT, type Edge, type Node, type Package } from '../contracts/package.js';
import { keyOf, type Design, type KindName } from '../parts/design.js';

/** Research is evidence, so rewording it changes no package. */
export const COMPILED: readonly KindName[] = [
  'skeleton',
  'topology',
  'behaviour',
  'entity',
  'action',
  'role',
  'pages',
  'dashboard',
];

/** No id holds a space, so this tells any two edges apart. */
export const edgeInWords = ({ from, kind, to }: Edge): string => `${from} ${kind} ${to}`;

/** In small pieces: the text of a whole large package would outlive several garbage collections. */
export const hashOf = ({ nodes, edges, sources, ...rest }: Omit<Package, 'hash'>): string =>
  hashValue({
    ...rest,
    hash: undefined,
    nodes: nodes.map(hashValue),
    edges: edges.map(edgeInWords),
    sources: sources.map(({ key, hash }) => `${key} ${hash}`),
  });

/** Depends on the parts' contents alone: not on their revisions, authors, or the order of saving. */
export function compile(design: Design): Package {
  const skeleton = design.get('skeleton');
  if (!skeleton) throw new Error('There is no skeleton to compile');
  const nodes = [
    ...skeleton.modules.map((spec): Node => ({ id: `module:${spec.id}`, kind: 'module', spec })),
    ...nodesOf(design),
  ];
  const edges = [
    ...skeleton.entities.map(({ id, module }) =>
      edge(`module:${module}`, 'contains', `entity:${id}`),
    ),
    ...nodes.flatMap(edgesOf),
  ];
  const content: Omit<Package, 'hash' | 'format'> = {
    name: skeleton.name,
    purpose: skeleton.purpose,
    language: design.given.language,
    nodes,
    edges: [...new Map(edges.map((one) => [edgeInWords(one), one])).values()],
    sources: COMPILED.flatMap((kind) => design.ids(kind).map((id) => keyOf(kind, id))).map(
      (key) => ({ key, hash: hashValue(design.bodies.get(key)) }),
    ),
  };
  return { format: FORMAT, hash: hashOf({ format: FORMAT, ...content }), ...content };
}

function* nodesOf(design: Design): Iterable<Node> {
  for (const spec of design.entities.values())
    yield { id: `entity:${spec.id}`, kind: 'entity', spec };
  for (const spec of design.actions.values())
    yield { id: `action:${spec.id}`, kind: 'action', spec };
  for (const { journeys, ...spec } of design.all('role')) {
    yield { id: `role:${spec.id}`, kind: 'role', spec };
    for (const journey of journeys) {
      yield {
        id: `journey:${spec.id}.${journey.id}`,
        kind: 'journey',
        spec: { ...journey, role: spec.id },
      };
    }
  }
  for (const { entity, list, detail, forms } of design.all('pages')) {
    yield { id: `list:${entity}`, kind: 'list', spec: { ...list, entity } };
    yield { id: `detail:${entity}`, kind: 'detail', spec: { ...detail, entity } };
    for (const form of forms)
      yield { id: `form:${form.action}`, kind: 'form', spec: { ...form, entity } };
  }
  for (const spec of design.all('dashboard'))
    yield { id: `dashboard:${spec.role}`, kind: 'dashboard', spec };
}

const edge = (from: string, kind: Edge['kind'], to: string): Edge => ({ from, kind, to });

function edgesOf({ id, kind, spec }: Node): Edge[] {
  switch (kind) {
    case 'module':
      return [];
    case 'entity':
      return spec.relations.map(({ to }) => edge(id, 'refers_to', `entity:${to}`));
    case 'action':
      return [
        edge(id, 'acts_on', `entity:${spec.target}`),
        ...spec.actors.map((actor) => edge(`role:${actor}`, 'performs', id)),
      ];
    case 'role':
      return spec.navigation.map((entity) => edge(id, 'opens', `list:${entity}`));
    case 'journey':
      return [
        edge(`role:${spec.role}`, 'follows', id),
        ...spec.steps.map(({ action }) => edge(id, 'takes', `action:${action}`)),
      ];
    case 'list':
    case 'detail':
      return [
        edge(id, 'shows', `entity:${spec.entity}`),
        ...(kind === 'list' ? [edge(id, 'opens', `detail:${spec.entity}`)] : []),
        ...spec.actions.map((action) => edge(id, 'offers', `action:${action}`)),
      ];
    case 'form':
      return [edge(id, 'submits', `action:${spec.action}`)];
    case 'dashboard':
      return [
        edge(`role:${spec.role}`, 'opens', id),
        ...spec.widgets.map(({ entity }) => edge(id, 'shows', `entity:${entity}`)),
      ];
  }
}
