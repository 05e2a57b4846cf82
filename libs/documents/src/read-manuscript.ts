import { readMarkdown, textOf, type Block, type Reading } from '#manuscript';
import { countOf, lengthWithout } from '#text';
import { empty, unsupported } from './failures.js';
import { longManuscript, MANUSCRIPT, type Limits } from './limits.js';
import { sniff } from './sniff.js';

/** Pictures that are written into the file, and the padding of tables. */
const FILLER = /\bdata:[^\s)>"]*|[ -]{4,}/g;
const PARAGRAPH_END = /\S[ \t]*\r?\n[ \t]*\r?\n/g;

const addressesIn = (block: Block): string =>
  (block.kind === 'table' ? block.rows.flat(2) : block.runs).map(({ href }) => href).join('');

/** All that goes back to the server, by paragraph. */
const textsIn = ({ blocks, added, citations, comments, footnotes }: Reading): string[] => [
  ...blocks.map((block) => textOf(block) + addressesIn(block)),
  ...comments.map(({ author, text }) => author + text),
  ...added,
  ...citations,
  ...footnotes,
];

/** A DOCX or Markdown file as an article's text, with its formatting. It runs in a worker. */
export async function readManuscript(bytes: Uint8Array, limits: Limits): Promise<Reading> {
  if (bytes.length === 0) throw empty();
  const sniffed = await sniff({ bytes, name: 'draft.md' });
  if (sniffed.format === 'pdf' || sniffed.format === 'html') {
    throw unsupported(sniffed.format === 'pdf' ? 'a PDF' : 'a web page', 'Use DOCX or Markdown.');
  }
  const reading =
    'text' in sniffed
      ? readMarkdown(measured(sniffed.text))
      : await (await import('./word/read-word.js')).readWord(bytes, limits);
  if (reading.blocks.length === 0) throw empty(sniffed.format);
  const texts = textsIn(reading);
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  if (texts.length > MANUSCRIPT.paragraphs || length > MANUSCRIPT.characters)
    throw longManuscript();
  return reading;
}

/** Markup is not text, so only a file that is several times the limit is refused unread. */
function measured(markdown: string): string {
  const [characters, paragraphs] = [4 * MANUSCRIPT.characters, 4 * MANUSCRIPT.paragraphs];
  const isFarPast =
    lengthWithout(FILLER, markdown, characters) > characters ||
    countOf(PARAGRAPH_END, markdown, paragraphs) > paragraphs;
  if (isFarPast) throw longManuscript();
  return markdown;
}
