import { required, type Task } from '#tasks';
import { slots, sourcesOf, writtenSections } from '../slots.js';
import { numberCitations, type Citation } from './citations.js';
import { citedIds, numberMarkers } from './markers.js';
import { renderMarkdown } from './render.js';

export interface Assembled {
  readonly markdown: string;
  readonly sections: { id: string; revision: number; heading: string; markdown: string }[];
  readonly citations: Citation[];
}

/** The sections written so far, as one article. */
export function assemble(task: Task, title: string, extractive: boolean): Assembled {
  const written = writtenSections(task);
  const { citations, numberOf } = numberCitations(
    written.flatMap(({ text }) => citedIds(text.content)),
    required(task, slots.evidence).content,
    sourcesOf(task).map(({ content }) => content),
  );
  const sections = written.map(({ id, heading, text }) => ({
    id,
    revision: text.revision,
    heading,
    markdown: numberMarkers(text.content, numberOf),
  }));
  const { language } = required(task, slots.assignment).content;
  const markdown = renderMarkdown({ language, title, sections, citations, extractive });
  return { markdown, sections, citations };
}
