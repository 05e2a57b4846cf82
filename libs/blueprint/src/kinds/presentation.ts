import { agents } from '../agents/agents.js';
import { farLines, named, ownLines, sections, system } from '../agents/describe.js';
import { checkDashboard, checkPages } from '../checks/presentation.js';
import { idsOf, isNumeric, pathsOf } from '../contracts/attributes.js';
import type { Entity } from '../contracts/entity.js';
import { Dashboard, Pages } from '../contracts/presentation.js';
import { actionKeys, keyOf, type Design } from '../parts/design.js';
import { kind } from './kind.js';

export const pages = kind({
  name: 'pages',
  stage: 'presentation',
  contract: Pages,
  fixed: ['/entity'],
  agent: agents.pages,
  plan: (design, id) => design.entities.get(id)?.label,
  reads: (design, id) => [...design.around(id), ...actionKeys(design.actionsOn(id))],
  ask(design, id) {
    const [entity, actions] = [design.entities.get(id), design.actionsOn(id)];
    return {
      material: sections({
        System: system(design),
        Entity: entity && named(entity),
        'Its own fields': ownLines(design, id),
        'Fields of the records that it refers to': farLines(design, id),
        Actions: actions.map(
          (one) => `${named(one)}: ${one.kind}${one.inputs.length > 0 ? ', needs a form' : ''}`,
        ),
      }),
      choices: { paths: entity && pathsOf(entity, design.entities), actions: idsOf(actions) },
      size: 250 + 30 * actions.length,
    };
  },
  assemble: (reply, _design, id) => ({ entity: id, ...reply }),
  check: checkPages,
});

const openTo = (design: Design, role: string): Entity[] =>
  (design.get('role', role)?.navigation ?? []).flatMap((id) => design.entities.get(id) ?? []);

function figuresOf(entity: Entity): string {
  const listed = (all: readonly { id: string }[]): string => idsOf(all).join(', ') || 'none';
  return `${named(entity)}. States: ${listed(entity.states)}. Numbers: ${listed(entity.fields.filter(isNumeric))}`;
}

export const dashboard = kind({
  name: 'dashboard',
  stage: 'presentation',
  contract: Dashboard,
  fixed: ['/role'],
  agent: agents.dashboard,
  plan: (design, id) => design.get('role', id)?.label,
  reads: (design, id) => [
    keyOf('role', id),
    ...openTo(design, id).map((one) => keyOf('entity', one.id)),
  ],
  ask: (design, id) => ({
    material: sections({
      System: system(design),
      Role: named(design.get('role', id) ?? { id, label: id }),
      Entities: openTo(design, id).map(figuresOf),
    }),
    choices: { entities: idsOf(openTo(design, id)) },
    size: 300,
  }),
  assemble: ({ label, widgets }, _design, id) => ({
    role: id,
    label,
    widgets: widgets.map((one) => (one.measure === 'count' ? { ...one, field: null } : one)),
  }),
  check: checkDashboard,
});
