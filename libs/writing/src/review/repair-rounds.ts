import { agentAuthor, latest, revisionsOf, type Task } from '#tasks';
import { isLeftByPerson } from '../draft/authorship.js';
import { slots, type Round } from '../slots.js';
import type { Finding } from './findings.js';
import { repairable } from './verdict.js';

/** Names a section's latest draft, so that one that is written anew gets rounds of its own. */
function draftOf(task: Task, sectionId: string): string {
  const revisions = revisionsOf(task, slots.section(sectionId));
  const draft = revisions.findLast(({ author }) => author === agentAuthor('write'));
  return `${sectionId}@${draft?.revision ?? 0}`;
}

const spent = (task: Task): Round['automatic'] =>
  latest(task, slots.round)?.content.automatic ?? {};

/**
 * The findings that the next round mends unasked: those of sections that have rounds left.
 * A text that a person has just restored is not among them, or the round would undo their choice.
 */
export function dueForRepair(task: Task, maxRounds: number): Finding[] {
  return repairable(task).filter(
    ({ sectionId }) => !isLeftByPerson(task, sectionId) && (spent(task)[draftOf(task, sectionId)] ?? 0) < maxRounds,
  );
}

/** The count after one more round for each of these sections. */
export function withRoundFor(task: Task, sectionIds: readonly string[]): Round['automatic'] {
  const before = spent(task);
  const drafts = sectionIds.map((id) => draftOf(task, id));
  return { ...before, ...Object.fromEntries(drafts.map((key) => [key, (before[key] ?? 0) + 1])) };
}
