import { latest, standingApproval, type Task } from '#tasks';
import { isHandwritten } from '../draft/authorship.js';
import { slots, writtenSections, type Waiver } from '../slots.js';
import type { Finding, SectionReview } from './findings.js';

export const ESCALATION = 'review_escalation';

export function waiverOf(task: Task, { id }: Finding): Waiver | undefined {
  return latest(task, slots.waivers)?.content.find(({ findingId }) => findingId === id);
}

/** Findings address sentences by number, so they hold only for the text that was reviewed. */
export function presentReviews(task: Task): SectionReview[] {
  const hashes = new Map(writtenSections(task).map(({ id, text }) => [id, text.hash]));
  const reviews = latest(task, slots.review)?.content.sections ?? [];
  return reviews.filter(({ id, hash }) => hashes.get(id) === hash);
}

export function presentFindings(task: Task): Finding[] {
  const reviewed = new Set(presentReviews(task).map(({ id }) => id));
  const findings = latest(task, slots.review)?.content.findings ?? [];
  return findings.filter(({ sectionId }) => reviewed.has(sectionId));
}

/** The review passes when there are none. */
export function openFindings(task: Task): Finding[] {
  return presentFindings(task).filter((one) => one.severity === 'serious' && !waiverOf(task, one));
}

/** The review fails, and no person has sent this text on in spite of that. */
export function isHeldByReview(task: Task): boolean {
  return openFindings(task).length > 0 && !standingApproval(task, ESCALATION);
}

/** Those that a rewrite may mend without a person. A person's text is flagged, never rewritten. */
export function repairable(task: Task): Finding[] {
  if (!isHeldByReview(task)) return [];
  const own = openFindings(task).filter(({ owner }) => owner === 'write');
  const sections = [...new Set(own.map(({ sectionId }) => sectionId))];
  const agents = new Set(sections.filter((id) => !isHandwritten(task, id)));
  return own.filter(({ sectionId }) => agents.has(sectionId));
}
