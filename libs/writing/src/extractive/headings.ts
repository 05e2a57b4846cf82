import { terms, type Language } from '#text';
import { keyPhrases } from './key-phrase.js';

const LONGEST_HEADING = 80;
const FILE_NAME = /^(?:\S*[\\/])?(.+)\.(?:md|markdown|txt|html?|pdf|docx?)$/i;

export const STOCK_HEADINGS = {
  en: { overview: 'Overview', more: 'Further details', and: ' and ' },
  zh: { overview: '概述', more: '更多情况', and: '与' },
};

/** A heading or title fit to print: no numbering, no closing punctuation, and not too long. */
export function toHeading(text: string): string {
  const bare = text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(
      /^(?:\d{1,2}(?:\.\d{1,2})*[.)] |\d{1,2}(?:\.\d{1,2})+ (?=\p{Lu}|\p{Lo})|[一二三四五六七八九十\d]{1,3}、|[（(][一二三四五六七八九十\d]{1,3}[)）]|第[一二三四五六七八九十\d]{1,3}[章节] ?)(?=.)/u,
      '',
    )
    .replace(/[:：。]$/, '')
    .trim()
    .replace(/^\p{Ll}(?!\p{L}*\p{Lu})/u, (letter) => letter.toUpperCase());
  if (bare.length <= LONGEST_HEADING) return bare;
  return `${bare.slice(0, LONGEST_HEADING - 1).replace(/ \S{0,20}$|[\ud800-\udbff]$/, '')}…`;
}

export function isFileName(title: string): boolean {
  return FILE_NAME.test(title);
}

/** A source's title as a heading. It is often a file name. */
export function titleToHeading(title: string): string {
  const name = title.replace(FILE_NAME, '$1');
  return toHeading(
    name.includes(' ') || (name === title && /\p{Lu}/u.test(name))
      ? name
      : name.replace(/[-_]+/g, ' '),
  );
}

/** A heading for paragraphs that came without one, if a phrase stands out in them. */
export function inventHeading(
  paragraphs: string[][],
  rest: string,
  title: string,
  language: Language,
): string | undefined {
  const used = new Set(terms(title));
  const chosen: string[] = [];
  for (const phrase of keyPhrases(paragraphs, rest, language)) {
    if (
      chosen.length === 2 ||
      terms(phrase).filter((term) => used.has(term)).length * 2 >= terms(phrase).length
    )
      continue;
    chosen.push(phrase);
    for (const term of terms(phrase)) used.add(term);
  }
  return chosen.length > 0 ? toHeading(chosen.join(STOCK_HEADINGS[language].and)) : undefined;
}
