import { z } from 'zod';
import type { Language } from '#text';
import type { Assignment } from '../assignment.js';
import type { Evidence } from '../evidence.js';

export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', zh: 'Chinese' };

export function lengthInWords(length: number, language: Language): string {
  return `${length} ${language === 'zh' ? 'Chinese characters' : 'words'}`;
}

export function describeAssignment({
  brief,
  language,
  targetLength,
  guidance,
}: Assignment): string {
  return [
    `Brief: ${brief}`,
    `Language: ${LANGUAGE_NAMES[language]}`,
    `Length of the whole article: about ${lengthInWords(targetLength, language)}`,
    ...guidance,
  ].join('\n');
}

/** With `sourceTitles`, each stretch is introduced by where it comes from. */
export function listEvidence(
  evidence: readonly Evidence[],
  sourceTitles?: Readonly<Record<string, string>>,
): string {
  const place = (item?: Evidence): string =>
    item && sourceTitles
      ? [sourceTitles[item.sourceId], item.heading].filter(Boolean).join(' > ')
      : '';
  return evidence
    .flatMap((item, index) => [
      ...(place(item) === place(evidence[index - 1]) ? [] : [`From ${oneLine(place(item))}:`]),
      `[${item.id}] ${item.text}`,
    ])
    .join('\n');
}

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** A title or a heading as a model gives it. */
export const line = (max: number): z.ZodType<string> =>
  z
    .string()
    .overwrite((text) => oneLine(text).replace(/^#+ /, ''))
    .min(1)
    .max(max);

/** Models write 3, "3" and "[E3]" for "E3". */
export const evidenceId = z
  .union([z.string(), z.int()])
  .transform((id) => String(id).replace(/^\[?E?(\d+)\]?$/i, 'E$1'));

export function unknownIds(ids: readonly string[], known: readonly { id: string }[]): string[] {
  const allowed = new Set(known.map(({ id }) => id));
  return ids.filter((id) => !allowed.has(id)).map((id) => `"${id.slice(0, 20)}" is not a given id`);
}

export function describeOutline(title: string, headings: readonly string[]): string {
  return [title, ...headings.map((heading, index) => `${index + 1}. ${heading}`)].join('\n');
}
