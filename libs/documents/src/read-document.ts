import { stripControls } from '#text';
import { statedDate } from './dates.js';
import { empty } from './failures.js';
import { refuseLongText, type Limits } from './limits.js';
import type { DocumentFile, Extracted, Parsed } from './parsed.js';
import { readPlain } from './read-plain.js';
import { sniff, type Sniffed } from './sniff.js';

const LONGEST_TITLE = 300;

/** All of the built-in parser. It runs in a worker, which loads each format's code on first use. */
export async function readDocument(file: DocumentFile, limits: Limits): Promise<Parsed> {
  if (file.bytes.length === 0) throw empty();
  const sniffed = await sniff(file);
  return finish(await extract(sniffed, file.bytes, limits), sniffed.format, 'builtin', limits);
}

async function extract(sniffed: Sniffed, bytes: Uint8Array, limits: Limits): Promise<Extracted> {
  switch (sniffed.format) {
    case 'pdf':
      return (await import('./pdf/read-pdf.js')).readPdf(bytes, limits);
    case 'docx':
      return (await import('./read-docx.js')).readDocx(bytes, limits);
    case 'html':
      return (await import('./html/read-html.js')).readHtml(sniffed.text, limits);
    case 'markdown':
    case 'text':
      return readPlain(sniffed.text);
  }
}

export function finish(
  { text, title, pages = null, date, warnings = [] }: Extracted,
  format: string,
  parser: Parsed['parser'],
  limits: Limits,
): Parsed {
  if (!/[\p{L}\p{N}]/u.test(text)) throw empty(format);
  refuseLongText(text.length, limits);
  const line = stripControls(title ?? '')
    .replace(/\s+/g, ' ')
    .trim();
  return {
    title: /[\p{L}\p{N}]/u.test(line) && line.length <= LONGEST_TITLE ? line.toWellFormed() : null,
    text: text.toWellFormed(),
    pages,
    date: date ?? statedDate(text),
    format,
    parser,
    warnings,
  };
}
