import { Refusal } from '#errors';
import type { Edit, Task } from '#tasks';
import { MARKER, stripMarkers } from '#text';
import { numberingOf } from '../article/assemble.js';
import { matchingCards } from '../draft/attach-citations.js';
import { citedIds } from '../draft/markers.js';
import { confine } from '../draft/section-text.js';
import { recite, sentencesOf } from '../draft/sentences.js';
import type { Card } from '../evidence.js';
import { cardsOf, slots, writtenSections, type WrittenSection } from '../slots.js';
import { named } from '../wording.js';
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
  const content = withCardMarkers(task, section, markdown);
  if (!/[\p{L}\p{N}]/u.test(stripMarkers(content))) {
    throw new Refusal('invalid', 'markdown: has no text. To drop a section, edit the outline.');
  }
  const changes = [{ slot: slots.section(sectionId), content, from: section.text.from }];
  return { summary: `Edited ${named(section)}`, changes };
}

export function rewriteSection(task: Task, request: SectionRewrite): Edit {
  const section = sectionAt(task, request.sectionId, request.revision);
  const content = { text: request.instruction, base: section.text.revision };
  return {
    summary: `Asked for a rewrite of ${named(section)}: ${request.instruction}`,
    changes: [{ slot: slots.instruction(section.id), content }],
  };
}

/** Stands for the article's number 7 as "E0007" while the text is split, which no card is called. */
const NUMBERED = /^E0\d+$/;
const NUMBER_OR_MARKER = new RegExp(String.raw`\\.|${MARKER}|\[(\d{1,3})\]`, 'g');

/** Turns the article's numbers, which other edits shift, back into the cards that they stand for. */
function withCardMarkers(task: Task, { text }: WrittenSection, markdown: string): string {
  const [cards, { citations, numberOf }] = [cardsOf(task), numberingOf(task)];
  const unknown = citedIds(markdown).find(
    (id) => !cards.has(id) && !text.content.includes(`[${id}]`),
  );
  if (unknown) throw new Refusal('invalid', `markdown: there is no card ${unknown}`);
  const marked = markdown.replace(NUMBER_OR_MARKER, (match, number?: string) =>
    number === undefined ? match : `[E0${number}]`,
  );
  const before = new Map(sentencesOf(text.content).map(({ plain, cites }) => [plain, cites]));

  const cardsFor = (number: number, plain: string): string[] => {
    const kept = before.get(plain)?.filter((id) => numberOf(id) === number) ?? [];
    if (kept.length > 0) return kept;
    const cited = citations[number - 1];
    if (!cited) throw new Refusal('invalid', `markdown: the article has no citation [${number}]`);
    const inParagraph = ({ sourceId, paragraph }: Card): boolean =>
      sourceId === cited.sourceId && paragraph === cited.paragraph;
    const candidates = [...cards.values()].filter(inParagraph);
    const best = matchingCards(plain, candidates, 4);
    return (best.length > 0 ? best : candidates).map(({ id }) => id);
  };
  const recited = recite(confine(marked), ({ plain, cites }) =>
    cites.some((id) => NUMBERED.test(id))
      ? [
          ...new Set(
            cites.flatMap((id) => (NUMBERED.test(id) ? cardsFor(Number(id.slice(1)), plain) : id)),
          ),
        ]
      : undefined,
  );
  return recited.replace(/\[E0\d+\]/g, '');
}
