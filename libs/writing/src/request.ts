import { z } from 'zod';
import { Refusal } from '#errors';
import { boundedText } from '#rest';
import type { Scenario } from './scenarios.js';

export const MAX_SOURCES = 200;
const MAX_SOURCE_CHARACTERS = 2_000_000;
export const MAX_TOTAL_CHARACTERS = 8_000_000;

export const NewSource = z
  .strictObject({
    title: boundedText(500),
    text: z
      .string()
      .max(MAX_SOURCE_CHARACTERS, 'is longer than the limit of 2,000,000 characters')
      .overwrite((text) => text.toWellFormed()),
    url: z
      .url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL' })
      .max(2000)
      .refine(
        (url) => !/^https?:\/\/[^/?#]*@/i.test(url),
        'must not hold a user name or password, since it is published',
      )
      .optional(),
    primary: z.boolean().optional().describe('Whether it is first-hand. By default, judged.'),
  })
  .meta({ id: 'NewSource' });

const Notes = z.union([boundedText(2000), z.array(boundedText(500)).max(50)]);
const Terms = z.array(boundedText(100)).max(200).optional();

/** What an article task takes besides its brief. */
export const ArticleRequest = z.strictObject({
  sources: z
    .array(NewSource)
    .max(MAX_SOURCES, `holds more than the limit of ${MAX_SOURCES} sources`)
    .refine(
      (sources) => sources.reduce((sum, { text }) => sum + text.length, 0) <= MAX_TOTAL_CHARACTERS,
      'are together longer than the limit of 8,000,000 characters',
    )
    .optional(),
  language: z.enum(['zh', 'en']).optional().describe("By default, the brief's language."),
  targetLength: z
    .int()
    .min(20)
    .max(20_000)
    .optional()
    .describe('Words for English, characters for Chinese.'),
  articleType: boundedText(200).optional(),
  audience: boundedText(500).optional(),
  tone: boundedText(500).optional(),
  constraints: z
    .union([
      Notes,
      z.strictObject({ notes: Notes.optional(), forbiddenTerms: Terms, requiredTerms: Terms }),
    ])
    .optional()
    .describe('Notes go to the agents. Terms are also checked by program.'),
  confirmOutline: z.boolean().optional().describe("Overrides the target's default."),
});

export type ArticleOptions = Omit<z.infer<typeof ArticleRequest>, 'sources'>;

export function checkOptions({ confirmOutline }: ArticleOptions, { id, roles }: Scenario): void {
  if (confirmOutline && !roles.includes('outline')) {
    throw new Refusal('invalid', `confirmOutline: the target ${id} has no outline`);
  }
}
