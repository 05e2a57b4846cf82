import { z } from 'zod';
import { Refusal } from '#errors';
import { GivenSources } from '#research';
import { boundedText, formWords as words } from '#rest';
import type { Scenario } from './scenario.js';

export { MAX_SOURCE_CHARACTERS, MAX_SOURCES, MAX_TOTAL_CHARACTERS, NewSource } from '#research';

export const MAX_DRAFT_CHARACTERS = 200_000;

const Notes = z.union([boundedText(2000), z.array(boundedText(500)).max(50)]);
const Terms = z.array(boundedText(100)).max(200).optional();

/** What an article task takes besides its brief. */
export const ArticleRequest = z.strictObject({
  sources: GivenSources,
  draft: boundedText(MAX_DRAFT_CHARACTERS)
    .optional()
    .meta({
      ...words(
        [
          'Your own draft',
          'Optional, in Markdown. It is checked against the sources, and not rewritten.',
        ],
        ['已有稿件', '可选，Markdown 格式。系统只对照资料核查，不会改写。'],
      ),
      'x-control': 'draft',
    }),
  language: z
    .enum(['zh', 'en'])
    .optional()
    .meta(
      words(
        ['Language', "By default, the brief's language."],
        ['语言', '默认与写作要求的语言相同。'],
      ),
    ),
  targetLength: z
    .int()
    .min(20)
    .max(20_000)
    .optional()
    .meta(
      words(
        ['Length', 'Words for English, characters for Chinese.'],
        ['篇幅', '中文按字数，英文按词数。'],
      ),
    ),
  articleType: boundedText(200)
    .optional()
    .meta(words(['Type of article'], ['文章体裁'])),
  audience: boundedText(500)
    .optional()
    .meta(words(['Audience'], ['目标读者'])),
  tone: boundedText(500)
    .optional()
    .meta(words(['Tone'], ['语气'])),
  constraints: z
    .union([
      Notes,
      z.strictObject({
        notes: Notes.optional().meta(words(['Notes for the agents'], ['给智能体的说明'])),
        forbiddenTerms: Terms.meta(words(['Forbidden terms'], ['禁用词'])),
        requiredTerms: Terms.meta(words(['Required terms'], ['必用词'])),
      }),
    ])
    .optional()
    .describe('Notes go to the agents. Terms are also checked by program.'),
  confirmOutline: z
    .boolean()
    .optional()
    .meta(words(['Confirm the outline first'], ['先确认大纲'])),
});

export type ArticleOptions = Omit<z.infer<typeof ArticleRequest>, 'sources' | 'draft'>;

export function checkOptions({ confirmOutline }: ArticleOptions, { id, roles }: Scenario): void {
  if (confirmOutline && !roles.includes('outline')) {
    throw new Refusal('invalid', `confirmOutline: the target ${id} has no outline`);
  }
}
