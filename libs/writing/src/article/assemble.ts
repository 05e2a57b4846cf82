import type { Task } from '#tasks';
import { citedIds, numberMarkers } from '../draft/markers.js';
import { assignmentOf, cardsOf, sourcesOf, writtenSections } from '../slots.js';
import { numberCitations, type Numbering } from './citations.js';
import { renderMarkdown, type Article } from './render.js';

export function numberingOf(task: Task): Numbering {
  return numberCitations(
    writtenSections(task).flatMap(({ text }) => citedIds(text.content)),
    cardsOf(task),
    sourcesOf(task).map(({ content }) => content),
  );
}

/** The sections written so far, as one article. */
export function assemble(
  task: Task,
  frame: Pick<Article, 'title' | 'layout' | 'extractive'>,
): Numbering & { markdown: string } {
  const numbering = numberingOf(task);
  const sections = writtenSections(task).map(({ heading, text }) => ({
    heading,
    markdown: numberMarkers(text.content, numbering.numberOf),
  }));
  const { language } = assignmentOf(task);
  return { ...numbering, markdown: renderMarkdown({ ...frame, ...numbering, language, sections }) };
}
