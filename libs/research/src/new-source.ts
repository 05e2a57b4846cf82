import { z } from 'zod';
import { boundedText, formWords as words } from '#rest';
import type { Input } from '#tasks';
import { sourceSlot } from './sources.js';

export const MAX_SOURCES = 200;
export const MAX_SOURCE_CHARACTERS = 2_000_000;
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
    pages: z
      .array(z.int().min(0))
      .max(100_000)
      .optional()
      .describe('The offset in `text` at which each page starts, in UTF-16 code units.'),
    date: z.iso
      .date('must be a date such as 2026-03-01')
      .optional()
      .describe('When it was published.'),
  })
  .refine(
    ({ pages = [], text }) => pages.every((start, at) => start <= (pages[at + 1] ?? text.length)),
    { path: ['pages'], error: 'must be in order, and within the text' },
  )
  .meta({ id: 'NewSource' });

export const GivenSources = z
  .array(NewSource)
  .max(MAX_SOURCES, `holds more than the limit of ${MAX_SOURCES} sources`)
  .refine(
    (sources) => sources.reduce((sum, { text }) => sum + text.length, 0) <= MAX_TOTAL_CHARACTERS,
    'are together longer than the limit of 8,000,000 characters',
  )
  .optional()
  .meta(
    words(
      ['Sources', 'Every fact comes from these, or from what a search finds.'],
      ['资料', '文中的事实都出自这些资料或检索到的材料。'],
    ),
  );

export function sourceInputs(sources: readonly z.infer<typeof NewSource>[]): Input[] {
  return sources.map((source, index) => {
    const id = String(index + 1);
    return { slot: sourceSlot(id), content: { id, ...source } };
  });
}
