import type { Next } from '#engine';
import { freshness, latest, publication, PUBLISH, required, standingApproval } from '#tasks';
import type { Decision, Revision, Slot, Task } from '#tasks';
import type { Role, Scenario } from './scenario.js';
import { seriousFindings, slots, writtenSections, type PlannedSection } from './slots.js';

export type StageName = Role | 'supervisor' | 'rewrite';

const ESCALATION = 'review_escalation';

type Duty = (task: Task, scenario: Scenario) => Next<StageName> | undefined;

const isDue = (task: Task, slot: Slot<unknown>): boolean => freshness(task, slot) !== 'current';

/** What each role still has to do, if anything. */
const duties: Readonly<Record<Role, Duty>> = {
  research: (task) => (isDue(task, slots.evidence) ? { stage: 'research' } : undefined),
  outline: (task) => (isDue(task, slots.outline) ? { stage: 'outline' } : undefined),
  write: (task) => (unwrittenSections(task).length > 0 ? { stage: 'write' } : undefined),
  review(task, { maxRounds }) {
    if (isDue(task, slots.review)) return { stage: 'review' };
    if (unansweredRequest(task)) return { stage: 'rewrite' };
    if (!isHeldByReview(task)) return undefined;
    const rounds = latest(task, slots.round)?.content.automatic ?? 0;
    return rounds < maxRounds ? { stage: 'rewrite' } : escalation(task);
  },
  publish(task) {
    const planned = latest(task, slots.plan)?.content.round === roundNumber(task);
    return planned && !isDue(task, publication) ? publishGate(task) : { stage: 'publish' };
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

export function unwrittenSections(task: Task): PlannedSection[] {
  const { sections } = required(task, slots.outline).content;
  return sections.filter(({ id }) => freshness(task, slots.section(id)) === 'remake');
}

export function unansweredRequest(task: Task): Decision | undefined {
  const request = task.decisions.findLast(({ action }) => action === 'request_changes');
  return request?.approvalId === latest(task, slots.round)?.content.answered ? undefined : request;
}

/** The review failed, and no person has accepted this text in spite of that. */
export function isHeldByReview(task: Task): boolean {
  return seriousFindings(task).length > 0 && !standingApproval(task, ESCALATION);
}

export function roundNumber(task: Task): number {
  return latest(task, slots.round)?.content.number ?? 0;
}

const texts = (task: Task): Revision<string>[] => writtenSections(task).map(({ text }) => text);

function escalation(task: Task): Next<StageName> {
  const outline = required(task, slots.outline);
  const headings = new Map(outline.content.sections.map(({ id, heading }) => [id, heading]));
  const problems = seriousFindings(task).map(
    ({ sectionId, problem }) => `\n- ${headings.get(sectionId)}: ${problem}`,
  );
  return {
    gate: {
      kind: ESCALATION,
      title: outline.content.title,
      note: `The review still fails after ${roundNumber(task)} rewrites.${problems.join('')}`,
      covers: [outline, required(task, slots.review), ...texts(task)],
    },
  };
}

function publishGate(task: Task): Next<StageName> {
  const [plan, rendered] = [required(task, slots.plan), required(task, publication)];
  const before = task.decisions.at(-1)?.covers.find(({ key }) => key === publication.key);
  return {
    gate: {
      kind: PUBLISH,
      title: plan.content.title,
      note: before?.hash === rendered.hash ? 'The request changed nothing in the text.' : undefined,
      covers: [rendered, plan, ...texts(task)],
    },
  };
}
