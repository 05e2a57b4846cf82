import {
  freshness,
  isPerson,
  latest,
  required,
  revisionsOf,
  type Decision,
  type Task,
} from '#tasks';
import { hashValue } from '#text';
import { slots, writtenSections, type PlannedSection, type Spec } from '../slots.js';
import { isHandwritten, isLeftByPerson } from './authorship.js';

/** The heading is left out: a section under a new one is checked again, not written again. */
export const specOf = ({ keyPoints, cards, length }: PlannedSection): Spec => ({
  keyPoints,
  cards,
  length,
});

export const hasNewSpec = (task: Task, section: PlannedSection): boolean =>
  latest(task, slots.spec(section.id))?.hash !== hashValue(specOf(section));

export function sectionsToWrite(task: Task): PlannedSection[] {
  return required(task, slots.outline).content.sections.filter(
    (section) =>
      (hasNewSpec(task, section) || freshness(task, slots.section(section.id)) === 'remake') &&
      !isHandwritten(task, section.id),
  );
}

/** Requests that the agents change the text. One without a comment of its own is for the author. */
export function changeRequests(task: Task): Decision[] {
  return task.decisions.filter(
    ({ action, kind, comment }) => action === 'request_changes' && kind !== 'outline' && comment,
  );
}

export function unansweredRequest(task: Task): Decision | undefined {
  const request = changeRequests(task).at(-1);
  return request?.approvalId === latest(task, slots.round)?.content.answered ? undefined : request;
}

/** By section. An instruction lapses if a person edits the section by hand after giving it. */
export function openInstructions(task: Task): Map<string, { text: string; revision: number }> {
  const served = latest(task, slots.round)?.content.instructed ?? {};
  const open = writtenSections(task).flatMap(({ id }) => {
    const edited = revisionsOf(task, slots.section(id)).findLast(({ author }) => isPerson(author));
    const standing = revisionsOf(task, slots.instruction(id))
      .slice(served[id] ?? 0)
      .filter(({ content }) => content.base >= (edited?.revision ?? 0));
    const last = standing.at(-1);
    const text = standing.map(({ content }) => content.text).join('\n');
    return last ? [[id, { text, revision: last.revision }] as const] : [];
  });
  return new Map(open);
}

export const roundNumber = (task: Task): number => latest(task, slots.round)?.content.number ?? 0;

/** Once a person has shaped the text, its length is theirs, and no rewrite pulls it back. */
export function isShapedByPerson(task: Task): boolean {
  return (
    changeRequests(task).length > 0 ||
    writtenSections(task).some(
      ({ id }) =>
        latest(task, slots.instruction(id)) ??
        (isLeftByPerson(task, id) || isHandwritten(task, id)),
    )
  );
}
