import { required, type Revision, type Task } from '#tasks';
import type { SectionBrief } from '../agents/writer/writer.js';
import type { Source } from '../evidence.js';
import { evidenceFor, slots, type PlannedSection } from '../slots.js';

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;

export function titlesOf(sources: readonly Revision<Source>[]): Record<string, string> {
  return Object.fromEntries(sources.map(({ content }) => [content.id, content.title]));
}

export function sectionBrief(task: Task, section: PlannedSection): SectionBrief {
  const { title, sections } = required(task, slots.outline).content;
  return {
    assignment: required(task, slots.assignment).content,
    title,
    headings: sections.map(({ heading }) => heading),
    heading: section.heading,
    length: section.length,
    evidence: evidenceFor(task, section),
  };
}
