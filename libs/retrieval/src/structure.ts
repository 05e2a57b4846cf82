import MarkdownIt from 'markdown-it';
import { cutTo, toPlainText } from '#text';

export interface Block {
  readonly start: number;
  readonly end: number;
  /** Lists, tables and code are made of lines, and prose of sentences. */
  readonly kind: 'heading' | 'prose' | 'lines';
  /** The headings above it, or down to itself. */
  readonly heading: string | null;
  readonly tableHeader: string | null;
}

const parser = new MarkdownIt().disable(['code', 'inline']);

const LONGEST_HEADING = 200;
const LONGEST_TABLE_HEADER = 1000;

/** Each block runs up to the next, so that what the parser skips is still in one of them. */
export function blocksOf(markdown: string): Block[] {
  const lineStarts = [0];
  for (const { index, 0: end } of markdown.matchAll(/\r\n?|\n/g)) {
    lineStarts.push(index + end.length);
  }
  const tokens = parser.parse(markdown.replace(/^\ufeff/, ''), {});
  const opened: Omit<Block, 'end'>[] = [
    { start: 0, kind: 'prose', heading: null, tableHeader: null },
  ];
  let path: { level: number; text: string }[] = [];
  let heading: string | null = null;

  for (const [index, { type, tag, level, map }] of tokens.entries()) {
    if (level !== 0 || !map) continue;
    const start = lineStarts[map[0]] ?? markdown.length;
    const content = tokens[index + 1]?.content ?? '';
    // A rule typed under a paragraph makes a heading of it, but not to its author.
    const isHeading = type === 'heading_open' && content.length <= LONGEST_HEADING;
    if (isHeading) {
      const own = { level: Number(tag.slice(1)), text: toPlainText(content) };
      path = [...path.filter((above) => above.level < own.level), own];
      heading = path.flatMap(({ text }) => text || []).join(' > ') || null;
    }
    const header = type === 'table_open' ? markdown.slice(start, lineStarts[map[0] + 2]) : null;
    opened.push({
      start,
      kind: isHeading ? 'heading' : /^(paragraph|heading)/.test(type) ? 'prose' : 'lines',
      heading,
      tableHeader: header && cutTo(header.trim(), LONGEST_TABLE_HEADER),
    });
  }
  return opened.map((block, index) => ({
    ...block,
    end: opened[index + 1]?.start ?? markdown.length,
  }));
}
