import type { Next } from '#engine';
import { freshness, inheritedRevision, latest, publication, type Slot, type Task } from '#tasks';
import { isDrafted } from './draft/authorship.js';
import { openInstructions, roundNumber, sectionsToWrite, unansweredRequest } from './draft/due.js';
import { dueTransform } from './draft/transforms.js';
import { hasNewFrame } from './frame.js';
import { escalationGate, outlineGate, publishGate } from './gates.js';
import { backgroundSlots, dueLookups } from './lookups/due.js';
import { isOutlineConfirmed, isOutlineSentBack } from './outline/confirmation.js';
import { isPlanUnheeded } from './planning/due.js';
import { hasUnreadChanges, shortfallOf } from './research/shortfall.js';
import { dueForRepair } from './review/repair-rounds.js';
import { isHeldByReview } from './review/verdict.js';
import type { Scenario } from './scenario.js';
import { dueSearch } from './search/rounds.js';
import { slots } from './slots.js';

type StageName =
  | 'supervisor'
  | 'lookup'
  | 'research'
  | 'cite'
  | 'outline'
  | 'write'
  | 'transform'
  | 'review'
  | 'rewrite'
  | 'lead'
  | 'publish';

type Duty = (task: Task, scenario: Scenario) => Next<StageName> | false;

/** `inputs` may have come into being since it was made, which its own record cannot show. */
function isDue(task: Task, slot: Slot<unknown>, inputs: readonly Slot<unknown>[] = []): boolean {
  const isUnseen = ({ key }: Slot<unknown>): boolean =>
    task.artifacts.has(key) && !latest(task, slot)?.from.some((one) => one.key === key);
  return freshness(task, slot) !== 'current' || inputs.some(isUnseen);
}

const lookUpFor =
  (phase: 'evidence' | 'draft'): Duty =>
  (task, scenario) =>
    dueLookups(task, scenario, phase).length > 0 && { stage: 'lookup' };

/** Each has its turn once those before it have nothing left to do. */
const duties: readonly Duty[] = [
  (task, scenario) =>
    (isDue(task, slots.assignment) || hasNewFrame(task, scenario)) && { stage: 'supervisor' },

  lookUpFor('evidence'),

  (task, scenario) =>
    !!(dueSearch(task, scenario) || hasUnreadChanges(task) || shortfallOf(task, scenario)) && {
      stage: 'research',
    },

  (task) => isDrafted(task) && isDue(task, slots.cited) && { stage: 'cite' },

  function outline(task, scenario) {
    if (!scenario.roles.includes('outline') || isDrafted(task)) return false;
    if (isDue(task, slots.outline) || isOutlineSentBack(task)) return { stage: 'outline' };
    if ((task.options['confirmOutline'] ?? scenario.confirmOutline) !== true) return false;
    // An edit that a fork inherited confirmed the original's outline, not the fork's.
    const confirmed = isOutlineConfirmed(task, inheritedRevision(task, slots.outline));
    return !confirmed && { gate: outlineGate(task) };
  },

  (task) => (isDue(task, slots.outline) || sectionsToWrite(task).length > 0) && { stage: 'write' },

  lookUpFor('draft'),

  (task, scenario) => !!dueTransform(task, scenario) && { stage: 'transform' },

  // The program's own checks are made whether or not the scenario has a reviewer.
  function review(task, scenario) {
    const inputs = [slots.frame, ...backgroundSlots(task, scenario)];
    if (isDue(task, slots.review, inputs)) return { stage: 'review' };
    if (unansweredRequest(task) || openInstructions(task).size > 0) return { stage: 'rewrite' };
    if (!isHeldByReview(task)) return false;
    if (dueForRepair(task, scenario.maxRounds).length > 0) return { stage: 'rewrite' };
    return scenario.escalates !== false && { gate: escalationGate(task) };
  },

  (task, { roles }) =>
    roles.includes('lead') && !isDrafted(task) && isDue(task, slots.lead) && { stage: 'lead' },
];

/** What comes next, from the folded task alone. Whatever the scenario says, it ends at this gate. */
export function route(task: Task, scenario: Scenario): Next<StageName> {
  for (const duty of duties) {
    const next = duty(task, scenario);
    if (next) return next;
  }
  const planned = latest(task, slots.plan)?.content.round === roundNumber(task);
  const isRendered = planned && !isDue(task, publication, [slots.frame]) && !isPlanUnheeded(task);
  return isRendered ? { gate: publishGate(task) } : { stage: 'publish' };
}
