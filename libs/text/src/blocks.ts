import MarkdownIt, { type Env, type Token } from 'markdown-it';
import { readHtmlBlock } from './html-blocks.js';
import {
  columns,
  endsSentence,
  hasBullet,
  splitAtTypedBreaks,
  withoutBullet,
  type Line,
} from './lines.js';

export interface Block {
  kind: 'heading' | 'prose' | 'item' | 'row' | 'code';
  lines: Line[];
  /** For a table's row: each cell's Markdown, and that of its column's header. */
  cells?: { header: string; cell: string }[];
}

// Indented text is more often a paragraph than code, so `isCode` decides instead of the parser.
const parser = new MarkdownIt({ html: true }).disable(['code', 'inline']);

const FRONT_MATTER =
  /^(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?=[\w"#-][^\r\n]*[:=])[^]{0,20000}?[\r\n](?:\1|\.\.\.)[ \t]*(?=[\r\n]|$)/;

const NOTE = /^(\[\^[^\]\s]{1,40}\]:)(?= .*[.。!?！？]$)(.*)/gm;
/** A note that only says where something came from. */
const REFERENCE =
  /https?:|\b(?:ibid|op\. cit|et al|pp?\. ?\d|vol\.|doi)|\(\d{4}\)|, \d{4}\.$|^ (?:See|Cf\.|Source:) |^ (?:参?见|(?:资料|数据)?来源)|同上|出版社|\d ?页/i;

// A note that states something is read as a list's item. Markdown would take it for a link's address.
const asItem = (note: string, mark: string, text: string): string =>
  REFERENCE.test(text) ? note : '-'.padEnd(mark.length) + text;

/** A document's blocks, in order. Its link definitions are collected in `env`. */
export function readBlocks(source: string, env: Env): Block[] {
  // Each replacement keeps the length, so that positions stay those of the source.
  const skipped = source.startsWith('\ufeff') ? 1 : 0;
  const body = source
    .slice(skipped)
    .replace(FRONT_MATTER, (matter) => matter.replace(/[^\r\n]/g, ' '))
    .replace(NOTE, asItem)
    .replaceAll('\0', ' ');
  const sourceLines = [...body.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)].map((match) => ({
    text: match[1] ?? '',
    start: match.index + skipped,
  }));

  const locate = (content: string, first: number): Line[] =>
    content.split('\n').flatMap((line, index) => {
      const text = line.trim();
      const whole = sourceLines[first + index];
      if (!text || !whole) return [];
      // The parser only takes marks off a line's ends.
      const column = Math.max(
        0,
        whole.text.trimEnd().endsWith(text)
          ? whole.text.trimEnd().length - text.length
          : whole.text.indexOf(text),
      );
      const indent = /^\s*/.exec(whole.text.replace(/^\t/, '    '))?.[0].length ?? 0;
      return [{ text, start: whole.start + column, indent }];
    });

  const tokens = parser.parse(body, env);
  const blocks: Block[][] = [];
  let listDepth = 0;
  let headers: string[] = [];
  tokens.forEach((token, index) => {
    const first = token.map?.[0] ?? 0;
    const content = tokens[index + 1]?.content ?? '';
    if (token.type.startsWith('list_item')) listDepth += token.nesting;
    else if (token.type === 'fence') blocks.push([{ kind: 'code', lines: [] }]);
    else if (token.type === 'html_block') blocks.push(readHtmlBlock(locate(token.content, first)));
    else if (token.type === 'heading_open')
      blocks.push(readHeading(locate(content, first), token.markup));
    else if (token.type === 'paragraph_open')
      blocks.push(readParagraph(locate(content, first), listDepth > 0));
    else if (token.type === 'tr_open' && tokens[index - 1]?.type === 'thead_open')
      headers = cellsAt(tokens, index);
    else if (token.type === 'tr_open') {
      const cells = cellsAt(tokens, index).map((cell, column) => ({
        header: headers[column] ?? '',
        cell,
      }));
      const row = sourceLines[first]?.text.replace(/^[\s>]+/, '') ?? '';
      blocks.push([{ kind: 'row', lines: locate(row, first), cells }]);
    }
  });
  return findTypedHeadings(blocks.flat());
}

function cellsAt(tokens: Token[], row: number): string[] {
  const cells: string[] = [];
  // A cell is three tokens: its opening, its content and its closing.
  for (let at = row + 1; tokens[at]?.nesting === 1; at += 3)
    cells.push(tokens[at + 1]?.content ?? '');
  return cells;
}

// A rule typed straight under a paragraph makes it a heading to Markdown, but not to its author.
function readHeading(lines: Line[], markup: string): Block[] {
  const text = lines.map((line) => line.text).join(' ');
  const isProse = text.length > 200 || (!markup.startsWith('#') && /[.。]$/.test(text));
  return isProse ? readParagraph(lines, false) : [{ kind: 'heading', lines }];
}

function readParagraph(lines: Line[], inList: boolean): Block[] {
  if (!inList && isCode(lines)) return [{ kind: 'code', lines: [] }];
  if (/^\[\^[^\]\s]{1,40}\]:/.test(lines[0]?.text ?? '')) return [];
  return splitAtTypedBreaks(lines).map(([first, ...rest]) => ({
    kind: inList || (first && hasBullet(first)) ? 'item' : 'prose',
    lines: first ? [withoutBullet(first), ...rest] : [],
  }));
}

function isCode(lines: Line[]): boolean {
  if (lines.some(({ indent }) => indent < 4)) return false;
  return (
    !lines.some(
      ({ text }) => /\p{sc=Han}/u.test(text) || (endsSentence(text) && !text.endsWith(':')),
    ) || lines.filter(({ text }) => /[{}]$|\);?$| = /.test(text)).length > lines.length / 2
  );
}

// Plain text has no mark for a heading. It is a short line, without a stop, above a paragraph.
function findTypedHeadings(blocks: Block[]): Block[] {
  const hasMarkedHeadings = blocks.some(({ kind }) => kind === 'heading');
  return blocks.map((block, index) => {
    const text = block.lines[0]?.text ?? '';
    if (block.kind !== 'prose' || block.lines.length !== 1 || columns(text) > 64) return block;
    if (hasMarkedHeadings && !/^\*\*[^*]+\*\*$/.test(text)) return block;
    const isTitle =
      /^[*\p{Lu}\p{Lo}\p{N}（]/u.test(text) &&
      /\p{L}/u.test(text) &&
      !/[,;，；。]$|[，。]|: \S*\d|：\d/.test(text) &&
      !endsSentence(text);
    const next = blocks[index + 1];
    const leadsText =
      next?.kind === 'item' || next?.lines.some((line) => /[.!?。！？](?:\W|$)/.test(line.text));
    return isTitle && leadsText ? { ...block, kind: 'heading' } : block;
  });
}
