import { toPlainText } from '#text';
import { toDate } from './dates.js';
import type { Extracted } from './parsed.js';

/** Markdown and text are kept as they are, so that a quote is the file's own. */
export function readPlain(text: string): Extracted {
  const [matter = ''] = /^--- *[\r\n][^]{0,20000}?[\r\n]--- *(?=[\r\n])/.exec(text) ?? [];
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}:[ \\t]*(["']?)(.+?)\\1[ \\t]*$`, 'm').exec(matter)?.[2];
  // `pdftotext` and line printers end each page with a form feed.
  const breaks = [...text.trimEnd().matchAll(/\f/g)].map(({ index }) => index + 1);
  return {
    text,
    title: field('title') ?? openingHeading(text.slice(matter.length)),
    date: toDate(field('date')),
    pages: breaks.length > 0 ? [0, ...breaks] : null,
  };
}

/** The heading that a document opens with. One of several of its rank only names a chapter. */
export function openingHeading(markdown: string): string | null {
  const heading = /^\s*# +(.+)/.exec(markdown)?.[1];
  const outsideCode = markdown.replace(/^```[^]*?^```/gm, '');
  return heading && outsideCode.match(/^# /gm)?.length === 1 ? toPlainText(heading) : null;
}
