import { measure, type Language } from '#text';
import { isLeftOpen } from '../extractive/prose.js';
import { sentencesOf } from './sentences.js';

/** A list item, quote or heading, or a line with markup that a break might cut in two. */
const KEPT_WHOLE = /^(?:\s|[-+>#]|\d{1,3}[.)] )|[*_`|~]/;
/** What cannot turn into a list or a heading at the start of a line. */
const SAFE_START = /^(?!\d{1,9}[.)](?:\s|$))[\p{L}\p{N}"“「]/u;

/** Breaks paragraphs between sentences, so that none of several sentences is over `longest`. */
export function inShortParagraphs(markdown: string, longest: number, language: Language): string {
  return markdown.replace(/^.+$/gm, (line) => {
    if (KEPT_WHOLE.test(line)) return line;
    const paragraphs: string[] = [];
    let from = 0;
    for (const { start, end } of sentencesOf(line).slice(1)) {
      const before = line.slice(from, start);
      if (measure(line.slice(from, end), language) <= longest) continue;
      if (isLeftOpen(before) || !SAFE_START.test(line.slice(start))) continue;
      paragraphs.push(before.trimEnd());
      from = start;
    }
    return [...paragraphs, line.slice(from)].join('\n\n');
  });
}
