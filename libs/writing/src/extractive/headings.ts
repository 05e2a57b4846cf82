import { terms, type Language } from '#text';
import { keyPhrases } from './key-phrase.js';

const LONGEST_HEADING = 80;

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

/** A source's title as a heading. It is often a file name. */
export function titleToHeading(title: string): string {
  const name = title.replace(/^(?:\S*[\\/])?(.+)\.(?:md|markdown|txt|html?|pdf|docx?)$/i, '$1');
  return toHeading(
    name.includes(' ') || (name === title && /\p{Lu}/u.test(name))
      ? name
      : name.replace(/[-_]+/g, ' '),
  );
}

/** A heading for sentences that came without one, if a phrase stands out in them. */
export function inventHeading(
  sentences: string[],
  rest: string,
  title: string,
  language: Language,
): string | undefined {
  const used = new Set(terms(title));
  const chosen: string[] = [];
  for (const phrase of keyPhrases(sentences, rest, language)) {
    if (chosen.length === 2 || terms(phrase).some((term) => used.has(term))) continue;
    chosen.push(phrase);
    for (const term of terms(phrase)) used.add(term);
  }
  return chosen.length > 0 ? toHeading(chosen.join(STOCK_HEADINGS[language].and)) : undefined;
}
