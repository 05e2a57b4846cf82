import { Refusal } from '#errors';
import { latest, type Edit, type Task } from '#tasks';
import { toPlainText } from '#text';
import { recite } from '../draft/sentences.js';
import type { Card } from '../evidence.js';
import type { Finding } from '../review/findings.js';
import { presentFindings } from '../review/verdict.js';
import { cardsOf, slots } from '../slots.js';
import { count, named } from '../wording.js';
import type { PassageCitation, Waiving } from './requests.js';
import { sectionAt } from './section-edits.js';
import { sourceAt } from './source-edits.js';

/** Far above research's numbers, so that a person and a runner never pick the same one. */
const FIRST_PASSAGE_NUMBER = 900_001;

function findingAt(task: Task, findingId: string): Finding {
  const finding = presentFindings(task).find(({ id }) => id === findingId);
  if (finding) return finding;
  throw new Refusal('conflict', `There is no finding ${findingId}. Its text may have changed.`);
}

export function waiveFindings(task: Task, { findingIds, reason }: Waiving, by: string): Edit {
  const waived = [...new Set(findingIds)].map((id) => ({
    findingId: findingAt(task, id).id,
    reason,
    by,
  }));
  const content = [...(latest(task, slots.waivers)?.content ?? []), ...waived];
  return {
    summary: `Waived ${count(waived.length, 'finding')}: ${reason}`,
    changes: [{ slot: slots.waivers, content }],
  };
}

/** Has a sentence cite the given passage instead. The next review checks it like any other. */
export function citePassage(task: Task, { findingId, sourceId, quote }: PassageCitation): Edit {
  const { sectionId, sentence } = findingAt(task, findingId);
  if (sentence === null) throw new Refusal('invalid', 'findingId: it is about no one sentence');
  const start = sourceAt(task, sourceId).text.indexOf(quote);
  if (start === -1)
    throw new Refusal('invalid', 'quote: the source does not hold these exact words');

  const passages = latest(task, slots.passages)?.content ?? [];
  const number = FIRST_PASSAGE_NUMBER + passages.length;
  const overlapped = [...cardsOf(task).values()].find(
    (card) =>
      card.sourceId === sourceId && card.start <= start && start < card.start + card.quote.length,
  );
  const { heading = null, paragraph = -number, caption, primary = false } = overlapped ?? {};
  const text = toPlainText(quote);
  const card: Card = {
    id: `E${number}`,
    kind: 'fact',
    primary,
    sourceId,
    start,
    quote,
    text,
    heading,
    paragraph,
    caption,
  };

  const section = sectionAt(task, sectionId);
  const content = recite(section.text.content, (_, at) =>
    at === sentence ? [card.id] : undefined,
  );
  return {
    summary: `Gave sentence ${sentence} of ${named(section)} a source passage`,
    changes: [
      { slot: slots.passages, content: [...passages, card] },
      { slot: slots.section(sectionId), content, from: section.text.from },
    ],
  };
}
