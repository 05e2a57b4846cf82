import type { Env } from 'markdown-it';
import { readBlocks, type Block } from './blocks.js';
import { shiftsOfStripping, stripControls } from './controls.js';
import { lastAtOrBefore, readInline, tidy, toPlainText } from './inline-text.js';
import { detectLanguage } from './language.js';
import type { Line } from './lines.js';
import { LONGEST_SENTENCE, splitRunOn } from './run-ons.js';
import { findSentences, type Span } from './sentence-ends.js';

export interface Sentence {
  /** `source.slice(start, end)` is the verbatim quote. */
  start: number;
  end: number;
  /** The sentence as plain prose. */
  text: string;
  /** The nearest heading above. */
  heading: string | null;
  /** A running block number from 0. A list or a table is one block; headings and code count. */
  paragraph: number;
}

type Located = Span & { text: string };

/** The sentences of a Markdown or plain text document, in order. */
export function readSentences(source: string): Sentence[] {
  const inSource = shifted(shiftsOfStripping(source));
  return readClean(stripControls(source)).map((sentence) => ({
    ...sentence,
    start: inSource(sentence.start),
    end: inSource(sentence.end - 1) + 1,
  }));
}

const shifted =
  (shifts: { from: number; by: number }[]) =>
  (offset: number): number =>
    offset + (shifts[lastAtOrBefore(shifts, offset, ({ from }) => from)]?.by ?? 0);

function readClean(source: string): Sentence[] {
  const env: Env = {};
  const sentences: Sentence[] = [];
  let heading: string | null = null;
  let paragraph = -1;
  let previous: Block['kind'] | undefined;

  for (const block of readBlocks(source, env)) {
    const { kind, lines } = block;
    if (kind === 'heading') heading = toPlainText(join(lines), env) || heading;
    if (kind !== previous || kind === 'prose' || kind === 'heading') paragraph += 1;
    previous = kind;
    if (kind === 'heading') continue;

    for (const found of kind === 'row' ? readRow(block, env) : readProse(lines, env)) {
      if (/[\p{L}\p{N}]/u.test(found.text)) sentences.push({ ...found, heading, paragraph });
    }
  }
  return sentences;
}

const join = (lines: Line[]): string => lines.map(({ text }) => text).join('\n');

function readProse(lines: Line[], env: Env): Located[] {
  const markdown = join(lines);
  const inline = readInline(markdown, env);

  let length = 0;
  const shifts = lines.map(({ text, start }) => {
    const from = length;
    length += text.length + 1;
    return { from, by: start - from };
  });
  const inSource = shifted(shifts);

  let floor = 0;
  return findSentences(inline.text)
    .flatMap((span) => splitRunOn(inline.text, span))
    .flatMap((span) => {
      const { start, end } = withMarkup(markdown, inline.locate(span), floor);
      if (end <= start) return [];
      floor = end;
      const text = tidy(inline.text.slice(span.start, span.end));
      return [{ start: inSource(start), end: inSource(end - 1) + 1, text }];
    });
}

// A quote that starts or ends inside emphasis or a link takes in that markup's other half.
function withMarkup(markdown: string, { start, end }: Span, floor: number): Span {
  const before = markdown.slice(Math.max(floor, start - 6), start);
  const opening = /[*_~[]*$/.exec(before)?.[0] ?? '';
  const after = markdown.slice(end, end + 500);
  const closing = /^(?:\]\([^()]*\))?(?:[*_~]+(?![*_~\p{L}\p{N}]))?/u.exec(after)?.[0] ?? '';
  return { start: Math.max(floor, start - opening.length), end: end + closing.length };
}

function readRow({ lines, cells = [] }: Block, env: Env): Located[] {
  const [line] = lines;
  if (!line) return [];
  const fields = cells
    .map(({ header, cell }) => [toPlainText(header, env), toPlainText(cell, env)])
    .filter(([, cell]) => cell)
    .map((field) => field.filter(Boolean));
  const [colon, semicolon, stop] =
    detectLanguage(fields.flat().join(' ')) === 'zh' ? ['：', '；', '。'] : [': ', '; ', '.'];
  const text = fields.map((field) => field.join(colon).replace(/。$/, '')).join(semicolon);

  if (text.length >= LONGEST_SENTENCE) {
    // Cells this long hold prose of their own.
    return [...line.text.matchAll(/(?:\\\||[^|]){1,5000}/g)].flatMap((cell) =>
      readProse([{ text: cell[0], start: line.start + cell.index, indent: 0 }], env),
    );
  }
  const end = line.start + line.text.length;
  return [{ start: line.start, end, text: /[.!?！？]$/.test(text) ? text : text + stop }];
}
