import { agents } from '../agents/agents.js';
import { actionLine, named, sections, system } from '../agents/describe.js';
import { checkRole } from '../checks/experience.js';
import type { Action } from '../contracts/action.js';
import { entityOn, idsOf, splitPath } from '../contracts/attributes.js';
import { Role } from '../contracts/experience.js';
import { actionKeys, type Design } from '../parts/design.js';
import { kind } from './kind.js';

/** The entities whose records it creates or changes. */
function changedBy(action: Action, { entities }: Design): (string | undefined)[] {
  const { target, kind: what, effects, transitions } = action;
  const own = entities.get(target);
  const far = [...effects.map(({ field }) => splitPath(field)), ...transitions].flatMap(({ on }) =>
    own && on !== null ? entityOn(own, on, entities)?.id : [],
  );
  return what === 'delete' ? far : [target, ...far];
}

/** Other roles' actions that may have to come before this one's. */
function leadingUpTo(design: Design, role: string): Action[] {
  const read = new Set<string | undefined>(
    design
      .actionsBy(role)
      .flatMap(({ target }) => [
        target,
        ...(design.entities.get(target)?.relations.map(({ to }) => to) ?? []),
      ]),
  );
  return [...design.actions.values()].filter(
    (one) => !one.actors.includes(role) && changedBy(one, design).some((id) => read.has(id)),
  );
}

const planOf = (design: Design, id: string): Pick<Role, 'id' | 'label'> => ({
  id,
  label: design.plannedRoles.get(id)?.label ?? id,
});

export const role = kind({
  name: 'role',
  stage: 'experience',
  contract: Role,
  fixed: ['/id'],
  agent: agents.role,
  plan: planOf,
  settled: planOf,
  reads: (design, id) => [
    'skeleton',
    'machines',
    ...actionKeys([...design.actionsBy(id), ...leadingUpTo(design, id)]),
  ],
  ask(design, id) {
    const [own, others] = [design.actionsBy(id), leadingUpTo(design, id)];
    const entities = [...design.entities.values()].map(
      (one) => named(one) + (one.states[0] ? `, at first ${one.states[0].id}` : ''),
    );
    return {
      material: sections({
        System: system(design),
        Entities: entities,
        Role: named(planOf(design, id)),
        'Its actions': own.length > 0 ? own.map(actionLine) : 'none',
        "Other roles' actions": others.map(actionLine),
      }),
      choices: {
        entities: design.ids('entity'),
        roles: design.ids('role'),
        actions: idsOf([...own, ...others]),
      },
      size: 500,
    };
  },
  assemble: (reply, design, id) => ({
    ...planOf(design, id),
    ...reply,
    navigation: [...new Set(reply.navigation)],
  }),
  follow: (body, design) => ({ ...body, ...planOf(design, body.id) }),
  check: checkRole,
});
