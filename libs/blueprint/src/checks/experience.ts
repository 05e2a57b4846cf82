import { idsOf } from '../contracts/attributes.js';
import type { Role } from '../contracts/experience.js';
import type { Design } from '../parts/design.js';
import type { Report } from './finding.js';

export function checkRole(
  { id, navigation, journeys }: Role,
  report: Report,
  design: Design,
): void {
  const own = design.actionsBy(id);
  report.distinct('role.duplicate_id', '/navigation', navigation);
  report.distinct('role.duplicate_id', '/journeys', idsOf(journeys));
  if (navigation.length === 0) {
    report.add('role.nothing_to_open', '/navigation', 'Add the entities that this role looks at.');
  }
  for (const [at, entity] of navigation.entries()) {
    report.known('role.unknown_entity', `/navigation/${at}`, entity, design.plannedEntities);
  }
  const open = new Set(navigation);
  for (const { id: action, target } of own) {
    if (open.has(target) || !design.plannedEntities.has(target)) continue;
    open.add(target);
    report.add(
      'role.action_out_of_reach',
      '/navigation',
      `Add "${target}", where ${action} is offered.`,
    );
  }
  if (own.length > 0 && journeys.length === 0) {
    report.add(
      'role.no_journey',
      '/journeys',
      `Add a journey with some of: ${idsOf(own).join(', ')}.`,
    );
  }
  for (const [which, { steps }] of journeys.entries()) {
    for (const [at, { role, action }] of steps.entries()) {
      const path = `/journeys/${which}/steps/${at}`;
      if (!report.known('role.unknown_action', `${path}/action`, action, design.plannedActions))
        continue;
      const actors = design.actions.get(action)?.actors;
      if (!actors || actors.includes(role)) continue;
      report.add(
        'role.not_an_actor',
        `${path}/role`,
        `${action} is only for: ${actors.join(', ')}.`,
      );
    }
  }
}
