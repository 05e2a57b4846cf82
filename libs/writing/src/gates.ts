import type { GateRequest } from '#engine';
import { publication, PUBLISH, required, type Revision, type Task } from '#tasks';
import { roundNumber } from './draft/due.js';
import { ESCALATION, openFindings } from './review/verdict.js';
import { slots, writtenSections } from './slots.js';
import { count, named } from './wording.js';

export const OUTLINE = 'outline';

const texts = (task: Task): Revision<string>[] => writtenSections(task).map(({ text }) => text);

export function outlineGate(task: Task): GateRequest {
  const outline = required(task, slots.outline);
  return { kind: OUTLINE, title: outline.content.title, covers: [outline] };
}

export function escalationGate(task: Task): GateRequest {
  const outline = required(task, slots.outline);
  const problems = writtenSections(task).flatMap((section) =>
    openFindings(task)
      .filter(({ sectionId }) => sectionId === section.id)
      .map(
        ({ sentence, message }) =>
          `\n- In ${named(section)}${sentence ? `, sentence ${sentence}` : ''}: ${message}`,
      ),
  );
  return {
    kind: ESCALATION,
    title: outline.content.title,
    note: `The review fails after ${count(roundNumber(task), 'rewrite')}.${problems.join('')}`,
    covers: [outline, required(task, slots.review), ...texts(task)],
  };
}

export function publishGate(task: Task): GateRequest {
  const [plan, rendered] = [required(task, slots.plan), required(task, publication)];
  const last = task.decisions.at(-1);
  const sentBack = last?.action === 'request_changes' && last.comment && last.edits === task.edits;
  const unchanged = sentBack && last.covers.some(({ hash }) => hash === rendered.hash);
  const open = openFindings(task).length;
  const findings = `${count(open, 'serious finding')} must first be fixed, given a source passage, or waived with a reason.`;
  const blockers = [...(open === 0 ? [] : [findings]), ...(rendered.content.problems ?? [])];
  return {
    kind: PUBLISH,
    title: plan.content.title,
    note: unchanged ? 'The request changed nothing in the text.' : undefined,
    blocker: blockers.join(' ') || undefined,
    covers: [rendered, plan, ...texts(task)],
  };
}
