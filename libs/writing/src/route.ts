import type { Next } from '#engine';
import { freshness, inheritedRevision, latest, publication, type Slot, type Task } from '#tasks';
import { openInstructions, roundNumber, sectionsToWrite, unansweredRequest } from './draft/due.js';
import { escalationGate, outlineGate, publishGate } from './gates.js';
import { isOutlineConfirmed, isOutlineSentBack } from './outline/confirmation.js';
import { hasUnreadChanges, shortfallOf } from './research/shortfall.js';
import { dueForRepair } from './review/repair-rounds.js';
import { isHeldByReview } from './review/verdict.js';
import type { Role, Scenario } from './scenarios.js';
import { dueSearch } from './search/rounds.js';
import { slots } from './slots.js';

export type StageName = Role | 'supervisor' | 'rewrite';

type Duty = (task: Task, scenario: Scenario) => Next<StageName> | undefined;

const isDue = (task: Task, slot: Slot<unknown>): boolean => freshness(task, slot) !== 'current';

/** What each role still has to do, if anything. */
const duties: Readonly<Record<Role, Duty>> = {
  research: (task, scenario) =>
    dueSearch(task, scenario) || hasUnreadChanges(task) || shortfallOf(task, scenario)
      ? { stage: 'research' }
      : undefined,

  outline(task, scenario) {
    if (isDue(task, slots.outline) || isOutlineSentBack(task)) return { stage: 'outline' };
    if ((task.options['confirmOutline'] ?? scenario.confirmOutline) !== true) return undefined;
    // An edit that a fork inherited confirmed the original's outline, not the fork's.
    const confirmed = isOutlineConfirmed(task, inheritedRevision(task, slots.outline));
    return confirmed ? undefined : { gate: outlineGate(task) };
  },

  write: (task) =>
    isDue(task, slots.outline) || sectionsToWrite(task).length > 0 ? { stage: 'write' } : undefined,

  review(task, { maxRounds }) {
    if (isDue(task, slots.review)) return { stage: 'review' };
    if (unansweredRequest(task) || openInstructions(task).size > 0) return { stage: 'rewrite' };
    if (!isHeldByReview(task)) return undefined;
    const mayRepair = dueForRepair(task, maxRounds).length > 0;
    return mayRepair ? { stage: 'rewrite' } : { gate: escalationGate(task) };
  },

  lead: (task) => (isDue(task, slots.lead) ? { stage: 'lead' } : undefined),

  publish(task) {
    const planned = latest(task, slots.plan)?.content.round === roundNumber(task);
    return planned && !isDue(task, publication)
      ? { gate: publishGate(task) }
      : { stage: 'publish' };
  },
};

/** What comes next, from the folded task alone. */
export function route(task: Task, scenario: Scenario): Next<StageName> {
  if (isDue(task, slots.assignment)) return { stage: 'supervisor' };
  for (const role of scenario.roles) {
    const next = duties[role](task, scenario);
    if (next) return next;
  }
  throw new Error('The scenario does not end at the publish gate');
}
