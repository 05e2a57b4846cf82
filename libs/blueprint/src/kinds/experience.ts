import { agents } from '../agents/agents.js';
import { actionLine, named, sections, system } from '../agents/describe.js';
import { checkRole } from '../checks/experience.js';
import type { Action } from '../contracts/action.js';
import { idsOf } from '../contracts/attributes.js';
import { Role } from '../contracts/experience.js';
import { actionKeys, type Design } from '../parts/design.js';
import { kind } from './kind.js';

/** Other roles' actions that may have to come before this one's. */
function leadingUpTo(design: Design, role: string): Action[] {
  const targets = design
    .actionsBy(role)
    .flatMap(({ target }) => [
      target,
      ...(design.entities.get(target)?.relations.map(({ to }) => to) ?? []),
    ]);
  return [...new Set(targets)]
    .flatMap((target) => design.actionsOn(target))
    .filter(
      ({ actors, kind: what, transitions }) =>
        !actors.includes(role) && (what === 'create' || transitions.length > 0),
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
