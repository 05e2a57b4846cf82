import { Refusal } from '#errors';
import { clean, parseBlocks, parseRuns, tidyRuns } from '#manuscript';
import type { Block, Content, Figure, Manuscript } from '#manuscript';
import { freshness, latest, picture, picturePath, publication, PUBLISH } from '#tasks';
import { required, standingApproval, type Task } from '#tasks';
import { articleFor } from '../article/assemble.js';
import { colophonOf, reference, shownSections, type Article } from '../article/render.js';
import { hasUnreadChanges } from '../research/shortfall.js';
import { hasArticle, slots, type Plan } from '../slots.js';
import { oneLine } from '../wording.js';

function presentPlan(task: Task): Plan | undefined {
  const isPlanned = !hasUnreadChanges(task) && freshness(task, publication) === 'current';
  return isPlanned ? latest(task, slots.plan)?.content : undefined;
}

export const shownTitle = (task: Task): string =>
  oneLine(clean(presentPlan(task)?.title ?? required(task, slots.outline).content.title));

/** Whatever heading is in a section is a subheading. */
export const asSubheading = (block: Block): Block =>
  block.kind === 'heading' ? { ...block, level: Math.max(3, block.level) } : block;

export const sectionBlocks = (numbered: string): Block[] =>
  parseBlocks(numbered, 'article').map(asSubheading);

export function manuscriptOf(taskId: string, task: Task, extractive: boolean): Manuscript {
  if (!hasArticle(task)) throw new Refusal('conflict', 'The task has no text to export yet.');
  const article = articleFor(task, { title: shownTitle(task), extractive });
  const summary = presentPlan(task)?.summary ?? null;
  const inPlace = (name: string): string => {
    const { mediaType, base64 } = required(task, picture(name)).content;
    return `data:${mediaType};base64,${base64}`;
  };
  return {
    ...contentOf(article, { summary, isDraft: !standingApproval(task, PUBLISH) }, inPlace),
    origin: { taskId, version: task.version },
  };
}

export function contentOf(
  article: Required<Article>,
  { summary, isDraft }: Pick<Content, 'summary' | 'isDraft'>,
  sourceOf = picturePath,
): Content {
  const { language, lead, disclaimer, citations, extractive, isLabelled } = article;
  const body: Block[] = [];
  const figures: Figure[] = [];
  for (const { heading, markdown, pictures = [] } of shownSections(article)) {
    const place = (where: string): void => {
      for (const { name, caption } of pictures.filter(({ position }) => position === where)) {
        figures.push({ source: sourceOf(name), caption, before: body.length });
      }
    };
    body.push(...parseBlocks(heading, 'none'));
    place('start');
    for (const block of sectionBlocks(markdown)) body.push(block);
    place('end');
  }
  return {
    language,
    title: oneLine(clean(article.title)),
    showsTitle: article.layout !== 'plain',
    summary: summary ? clean(summary) : null,
    isDraft,
    isLabelled,
    lead: parseBlocks(lead ? `> ${lead}` : '', 'article'),
    body,
    figures,
    disclaimer: parseBlocks(disclaimer, 'none'),
    references: citations.map((citation) => ({
      title: oneLine(clean(citation.title)),
      runs: tidyRuns(parseRuns(reference(citation, language), 'none')),
    })),
    colophon: parseBlocks(extractive ? colophonOf(language) : '', 'none'),
  };
}
