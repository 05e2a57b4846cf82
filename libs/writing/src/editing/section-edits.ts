import { Refusal } from '#errors';
import type { Edit, Task } from '#tasks';
import { stripMarkers } from '#text';
import { citedIds } from '../draft/markers.js';
import { cardsOf, pick, slots, writtenSections, type WrittenSection } from '../slots.js';
import { named } from '../wording.js';
import { withCardMarkers } from './card-markers.js';
import type { SectionEdit, SectionRewrite } from './requests.js';

export function sectionAt(task: Task, sectionId: string, revision?: number): WrittenSection {
  const section = writtenSections(task).find(({ id }) => id === sectionId);
  if (!section) throw new Refusal('not_found', 'sectionId: the article has no such section');
  if (revision !== undefined && revision !== section.text.revision) {
    const now = `it is at revision ${section.text.revision}, not ${revision}`;
    throw new Refusal('conflict', `The section has changed: ${now}. Nothing was saved.`);
  }
  return section;
}

export function editSection(task: Task, { sectionId, markdown, revision }: SectionEdit): Edit {
  const section = sectionAt(task, sectionId, revision);
  const content = withCardMarkers(task, section, withoutHeading(markdown, section));
  if (!/[\p{L}\p{N}]/u.test(stripMarkers(content))) {
    throw new Refusal('invalid', 'markdown: has no text. To drop a section, edit the outline.');
  }
  const changes = [{ slot: slots.section(sectionId), content, from: section.text.from }];
  return { summary: `Edited ${named(section)}`, changes };
}

/** The section's own heading may be pasted in with it. Any other is the person's subheading. */
function withoutHeading(markdown: string, { heading }: WrittenSection): string {
  return markdown.replace(/^#{1,6} (.*)[\r\n]/, (line, text: string) =>
    text.trim() === heading ? '' : line,
  );
}

export function rewriteSection(task: Task, request: SectionRewrite): Edit {
  const section = sectionAt(task, request.sectionId, request.revision);
  const cards = pick(cardsOf(task), [...section.cards, ...citedIds(section.text.content)]);
  if (cards.length === 0) {
    throw new Refusal('conflict', 'The section has no cards left. Give it some in the outline.');
  }
  const content = { text: request.instruction, base: section.text.revision };
  return {
    summary: `Asked for a rewrite of ${named(section)}: ${request.instruction}`,
    changes: [{ slot: slots.instruction(section.id), content }],
  };
}
