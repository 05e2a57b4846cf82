import { listSources } from '#research';
import { freshness, latest, publication, required, type Slot, type Task } from '#tasks';
import { measure, toPlainText } from '#text';
import { firstRevisions } from '../draft/authorship.js';
import { numberMarkers } from '../draft/markers.js';
import { sentencesOf } from '../draft/sentences.js';
import type { Card } from '../evidence.js';
import { hasUnreadChanges } from '../research/shortfall.js';
import { scoresBy, type SectionReview } from '../review/findings.js';
import { openFindings, presentFindings, presentReviews, waiverOf } from '../review/verdict.js';
import { originalIn } from '../derive/original.js';
import { frameOf } from '../frame.js';
import { lookupProblems } from '../lookups/due.js';
import { problemsOf } from '../search/rounds.js';
import {
  assignmentOf,
  cardsOf,
  hasArticle,
  slots,
  sourcesOf,
  writtenSections,
  type WrittenSection,
} from '../slots.js';
import { assemble } from './assemble.js';
import { pageOf, type Numbering } from './citations.js';
import type { ArticleView, SectionView } from './view-schema.js';

export function viewArticle(task: Task, extractive: boolean): ArticleView {
  const [outline, original] = [latest(task, slots.outline), originalIn(task)];
  const cards = cardsOf(task);
  const sources = sourcesOf(task).map(({ content }) => content);
  return {
    sources: listSources(sources),
    cards: [...cards.values()].map(({ id, kind, primary, text, sourceId, start, quote }) => ({
      id,
      kind,
      primary,
      text,
      sourceId,
      start,
      quote,
      page: pageOf({ sourceId, start }, sources),
    })),
    original: original
      ? { taskId: original.taskId, title: original.title, language: original.language }
      : null,
    roles: frameOf(task).roles,
    researchProblems: [...lookupProblems(task), ...problemsOf(task)],
    outline: outline ? { revision: outline.revision, ...outline.content } : null,
    article: hasArticle(task) ? article(task, cards, extractive) : null,
  };
}

function article(
  task: Task,
  cards: ReadonlyMap<string, Card>,
  extractive: boolean,
): ArticleView['article'] {
  // Until research has caught up with the sources, nothing after it shows as stale.
  const isCurrent = (slot: Slot<unknown>): boolean =>
    !hasUnreadChanges(task) && freshness(task, slot) === 'current';
  const isPlanned = isCurrent(publication);
  const plan = isPlanned ? required(task, slots.plan).content : undefined;
  const title = plan?.title ?? required(task, slots.outline).content.title;
  const assembled = assemble(task, { title, extractive });
  // Once rendered, the stored bytes are shown: newer code might render them differently.
  const rendered = (isPlanned ? required(task, publication).content.renditions : []).find(
    (one) => (one.format ?? 'markdown') === 'markdown' && (one.title ?? title) === title,
  );

  const written = writtenSections(task);
  const reviewed = presentReviews(task);
  const mean = scoresBy((dimension) =>
    Math.round(reviewed.reduce((sum, { scores }) => sum + scores[dimension], 0) / reviewed.length),
  );
  const { language } = assignmentOf(task);
  return {
    title,
    lead: assembled.lead === '' ? null : toPlainText(assembled.lead),
    disclaimer: assembled.disclaimer || null,
    summary: plan?.summary ?? null,
    markdown: rendered?.parts.join('') ?? assembled.markdown,
    language,
    length: written.reduce((sum, { text }) => sum + measure(text.content, language), 0),
    sections: written.map((one) =>
      section(
        task,
        one,
        reviewed.find(({ id }) => id === one.id),
        cards,
        assembled,
      ),
    ),
    citations: assembled.citations.map(({ number, sourceId, title, url, quote, page }) => ({
      number,
      sourceId,
      title,
      url,
      quote,
      page,
    })),
    review: isCurrent(slots.review)
      ? { passed: openFindings(task).length === 0, scores: mean }
      : null,
    findings: presentFindings(task).map((finding) => {
      const waiver = waiverOf(task, finding);
      return { ...finding, waiver: waiver ? { by: waiver.by, reason: waiver.reason } : null };
    }),
  };
}

function section(
  task: Task,
  { id, heading, text }: WrittenSection,
  review: SectionReview | undefined,
  cards: ReadonlyMap<string, Card>,
  { numberOf }: Numbering,
): SectionView {
  const sources = sourcesOf(task).map(({ content }) => content);
  const first = firstRevisions(task, id);
  const sentences = sentencesOf(text.content).map(({ plain, start, end, cites }, index) => {
    const support = review?.support[index];
    const card = cards.get(support?.card ?? '');
    const { author, step = null } = first.get(plain) ?? text;
    return {
      text: plain,
      start,
      end,
      citations: [...new Set(cites.flatMap((cite) => numberOf(cite) ?? []))],
      label: support?.label ?? null,
      judgedBy: support?.judgedBy ?? null,
      passage: card
        ? {
            sourceId: card.sourceId,
            start: card.start,
            quote: card.quote,
            page: pageOf(card, sources),
          }
        : null,
      author,
      step,
    };
  });
  const markdown = numberMarkers(text.content, numberOf);
  return {
    id,
    revision: text.revision,
    heading,
    markdown,
    draft: text.content,
    scores: review?.scores ?? null,
    sentences,
  };
}
