import { z } from 'zod';
import { freshness, latest, publication, required, type Task } from '#tasks';
import { slots, writtenSections } from '../slots.js';
import { assemble } from './assemble.js';

const Article = z
  .object({
    title: z.string(),
    summary: z.string().nullable(),
    markdown: z.string().describe('At the publish gate, exactly what will be published.'),
    sections: z.array(
      z.object({ id: z.string(), revision: z.int(), heading: z.string(), markdown: z.string() }),
    ),
    citations: z.array(
      z.object({
        number: z.int(),
        title: z.string(),
        url: z.string().nullable(),
        quote: z.string().describe('Verbatim from the source.'),
      }),
    ),
    findings: z
      .array(
        z.object({
          sectionId: z.string(),
          severity: z.enum(['serious', 'minor']),
          problem: z.string(),
        }),
      )
      .describe('From the latest review.'),
  })
  .meta({ id: 'Article' });

export const ArticleView = z.object({ article: Article.nullable() });
export type ArticleView = z.infer<typeof ArticleView>;

export function viewArticle(task: Task, extractive: boolean): ArticleView {
  if (writtenSections(task).length === 0) return { article: null };
  const isPlanned = freshness(task, publication) === 'current';
  const plan = isPlanned ? required(task, slots.plan).content : undefined;
  const title = plan?.title ?? required(task, slots.outline).content.title;
  const { markdown, sections, citations } = assemble(task, title, extractive);
  // Once rendered, the stored bytes are shown: newer code might render them differently.
  const rendered = isPlanned ? required(task, publication).content.renditions[0] : undefined;
  return {
    article: {
      title,
      summary: plan?.summary ?? null,
      markdown: rendered?.parts.join('') ?? markdown,
      sections,
      citations: citations.map(({ number, title, url, quote }) => ({ number, title, url, quote })),
      findings: latest(task, slots.review)?.content ?? [],
    },
  };
}
