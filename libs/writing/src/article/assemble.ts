import { freshness, latest, type Task } from '#tasks';
import { citedIds, numberMarkers } from '../draft/markers.js';
import { frameOf } from '../frame.js';
import { arrangementOf } from '../planning/arrangement.js';
import { assignmentOf, cardsOf, slots, sourcesOf, writtenSections } from '../slots.js';
import { numberCitations, type Numbering } from './citations.js';
import { renderMarkdown, type Article } from './render.js';

/** A lead that was chosen from an earlier text may be a sentence that has since been corrected. */
function leadOf(task: Task): string {
  return freshness(task, slots.lead) === 'current' ? (latest(task, slots.lead)?.content ?? '') : '';
}

/** By first use in the sections, so that choosing a lead renumbers nothing. */
export function numberingOf(task: Task): Numbering {
  return numberCitations(
    writtenSections(task).flatMap(({ text }) => citedIds(text.content)),
    cardsOf(task),
    sourcesOf(task).map(({ content }) => content),
  );
}

/** The sections written so far, as one article. */
export function articleFor(
  task: Task,
  { title, extractive }: Pick<Article, 'title' | 'extractive'>,
): Numbering & Required<Article> {
  const numbering = numberingOf(task);
  const { images } = arrangementOf(task);
  const sections = writtenSections(task).map(({ id, heading, text }) => ({
    heading,
    markdown: numberMarkers(text.content, numbering.numberOf),
    pictures: images.filter(({ sectionId }) => sectionId === id),
  }));
  const { language } = assignmentOf(task);
  const lead = numberMarkers(leadOf(task), numbering.numberOf);
  const frame = frameOf(task);
  const [{ layout }, disclaimer] = [frame, frame.disclaimer[language]];
  const marks = { extractive, isLabelled: frame.aiLabel !== false };
  return { ...numbering, ...marks, title, language, layout, lead, sections, disclaimer };
}

export function assemble(
  task: Task,
  given: Pick<Article, 'title' | 'extractive'>,
): Numbering & { markdown: string; lead: string; disclaimer: string } {
  const article = articleFor(task, given);
  const { citations, numberOf, lead, disclaimer } = article;
  return { citations, numberOf, markdown: renderMarkdown(article), lead, disclaimer };
}
