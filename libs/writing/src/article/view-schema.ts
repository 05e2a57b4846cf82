import { z } from 'zod';
import { STAGE_KINDS } from '#catalog';
import { ResearchView } from '#research';
import { CARD_KINDS } from '../evidence.js';
import { CODES, DIMENSIONS, type Code } from '../review/codes.js';

const Page = z
  .int()
  .nullable()
  .describe('Where it starts, from 1. Null for a source without pages.');

const Span = z.object({
  sourceId: z.string(),
  start: z.int().describe("The offset in the source's text, in UTF-16 code units."),
  quote: z.string().describe('Verbatim from the source.'),
  page: Page,
});

const Scores = z
  .object({ facts: z.int(), structure: z.int(), style: z.int() })
  .describe('Each out of 100.');

const Sentence = z.object({
  text: z.string(),
  start: z.int().describe("Where it is in the section's draft, in UTF-16 code units."),
  end: z.int(),
  citations: z.array(z.int()),
  label: z
    .enum(['quoted', 'supported', 'unsupported'])
    .nullable()
    .describe('Null if it cites nothing, or awaits review.'),
  judgedBy: z.enum(['program', 'model']).nullable(),
  passage: Span.nullable(),
  author: z.string().describe('A person, or agent:<role>.'),
  step: z.string().nullable().describe('The step of the model call that wrote it.'),
});

const Section = z.object({
  id: z.string(),
  revision: z.int(),
  heading: z.string(),
  markdown: z.string().describe('With citations numbered as in the article.'),
  draft: z.string().describe('With card markers such as [E3], which no other edit renumbers.'),
  scores: Scores.nullable(),
  sentences: z.array(Sentence),
});

const Finding = z
  .object({
    id: z.string(),
    code: z.enum(Object.keys(CODES) as Code[]),
    dimension: z.enum(DIMENSIONS),
    severity: z.enum(['serious', 'minor']),
    owner: z.enum(['research', 'outline', 'write']),
    sectionId: z.string(),
    sentence: z.int().nullable().describe('Counted from 1. Null for the whole section.'),
    message: z.string(),
    messageZh: z
      .string()
      .optional()
      .describe("In Chinese, unless the message is a model's own words."),
    unexplained: z.literal(true).optional().describe('The reviewer gave no reason to act on.'),
    reviewer: z.string().optional().describe('The role whose model or rules raised it.'),
    waiver: z.object({ by: z.string(), reason: z.string() }).nullable(),
  })
  .meta({ id: 'Finding' });

const Article = z
  .object({
    title: z.string(),
    lead: z.string().nullable().describe('One of its sentences, repeated under the title.'),
    disclaimer: z.string().nullable().describe("The scenario's, which follows the text."),
    summary: z.string().nullable(),
    markdown: z.string().describe('At the publish gate, exactly what will be published.'),
    language: z.enum(['zh', 'en']),
    length: z.int().describe('Words for English, characters for Chinese.'),
    sections: z.array(Section),
    citations: z.array(
      z.object({
        number: z.int(),
        sourceId: z.string(),
        title: z.string(),
        url: z.string().nullable(),
        quote: z.string(),
        page: Page,
      }),
    ),
    review: z
      .object({ passed: z.boolean(), scores: Scores })
      .nullable()
      .describe('Null while a review is due.'),
    findings: z.array(Finding),
  })
  .meta({ id: 'Article' });

const Outline = z
  .object({
    revision: z.int(),
    title: z.string(),
    titleCandidates: z.array(z.string()).readonly(),
    sections: z
      .array(
        z.object({
          id: z.string(),
          heading: z.string(),
          keyPoints: z.array(z.string()).readonly(),
          cards: z.array(z.string()).readonly(),
          length: z.int(),
        }),
      )
      .readonly(),
  })
  .meta({ id: 'Outline' });

export const ArticleView = z.object({
  original: z
    .object({ taskId: z.string(), title: z.string(), language: z.enum(['zh', 'en']) })
    .nullable()
    .describe('The article that it is derived from, and checked against.'),
  roles: z
    .array(
      z.object({
        id: z.string(),
        kind: z.enum(STAGE_KINDS),
        labels: z
          .object({ en: z.string(), zh: z.string() })
          .nullable()
          .describe('Of a custom role.'),
      }),
    )
    .readonly()
    .describe('Those that it works with. Settled once its first stage has run.'),
  sources: ResearchView.shape.sources,
  cards: z.array(
    Span.extend({
      id: z.string(),
      kind: z.enum(CARD_KINDS),
      primary: z.boolean(),
      text: z.string(),
    }),
  ),
  researchProblems: ResearchView.shape.researchProblems,
  outline: Outline.nullable(),
  article: Article.nullable(),
});

export type ArticleView = z.infer<typeof ArticleView>;
export type SectionView = z.infer<typeof Section>;

export const NO_ARTICLE: ArticleView = {
  original: null,
  roles: [],
  sources: [],
  cards: [],
  researchProblems: [],
  outline: null,
  article: null,
};

/** The serious findings that nobody has waived. */
export function openFindingIds({ article }: ArticleView): string[] {
  const open = article?.findings.filter(
    ({ severity, waiver }) => severity === 'serious' && !waiver,
  );
  return open?.map(({ id }) => id) ?? [];
}
