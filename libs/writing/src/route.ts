import type { Next } from '#engine';
import { areLatest, freshness, latest, publication, type Slot, type Task } from '#tasks';
import { openInstructions, roundNumber, sectionsToWrite, unansweredRequest } from './draft/due.js';
import { escalationGate, OUTLINE, outlineGate, publishGate } from './gates.js';
import { isOutlineConfirmed } from './outline/confirmation.js';
import { hasUnreadChanges, shortfallOf } from './research/shortfall.js';
import { dueForRepair } from './review/repair-rounds.js';
import { isHeldByReview } from './review/verdict.js';
import type { Role, Scenario } from './scenarios.js';
import { slots } from './slots.js';

export type StageName = Role | 'supervisor' | 'rewrite';

type Duty = (task: Task, scenario: Scenario) => Next<StageName> | undefined;

const isDue = (task: Task, slot: Slot<unknown>): boolean => freshness(task, slot) !== 'current';

/** What each role still has to do, if anything. */
const duties: Readonly<Record<Role, Duty>> = {
  research: (task, scenario) =>
    hasUnreadChanges(task) || shortfallOf(task, scenario) ? { stage: 'research' } : undefined,

  outline(task, scenario) {
    const last = task.decisions.findLast(({ kind }) => kind === OUTLINE);
    const sentBack = last?.action === 'request_changes' && areLatest(task, last.covers);
    if (isDue(task, slots.outline) || sentBack) return { stage: 'outline' };
    const wanted = task.options['confirmOutline'] ?? scenario.confirmOutline;
    return wanted === true && !isOutlineConfirmed(task) ? { gate: outlineGate(task) } : undefined;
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
