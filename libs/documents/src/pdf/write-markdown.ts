import { mapCells, tableMarkdown, tableRow, type PlainTable } from '../grid.js';
import { escapeText } from '../markdown.js';
import type { Block } from './lay-out.js';
import { BULLET, joinLines, type Join } from './words.js';

/** A text that notes where each page starts, which may be in the middle of a sentence. */
class Paged {
  private readonly pieces: string[] = [];
  private length = 0;
  private readonly starts = [0];

  add(glue: string, piece: string, page: number): void {
    const before = this.length > 0 ? glue : '';
    while (this.starts.length <= page) this.starts.push(this.length + before.length);
    this.pieces.push(before, piece);
    this.length += before.length + piece.length;
  }

  finish(count: number): { text: string; pages: number[] } {
    this.add('', '', count - 1);
    return { text: this.pieces.join(''), pages: this.starts };
  }
}

export function writeMarkdown(
  blocks: readonly Block[],
  join: Join,
  pageCount: number,
): { text: string; pages: number[] } {
  const out = new Paged();
  const ranks = [...new Set(blocks.flatMap((b) => (b.kind === 'text' && b.rank ? [b.rank] : [])))];
  ranks.sort((a, b) => b - a);
  let open = null as { table: PlainTable; page: number } | null;

  for (const block of withNotesOnTheirPages(blocks)) {
    const { page } = block;
    if (block.kind === 'note') out.add('\n\n', `${block.label}: ${escapeText(block.text)}`, page);
    else if (block.kind === 'text') {
      const level = block.rank ? Math.min(6, ranks.indexOf(block.rank) + 1) : 0;
      writeText(out, block.lines, level, join);
    } else {
      for (const table of block.table.sections.map((one) => mapCells(one, escapeText))) {
        const rows: string[][] | null =
          open?.page === page - 1 ? rowsThatGoOn(open.table, table) : null;
        for (const row of rows ?? []) out.add('\n', tableRow(row), page);
        if (!rows) out.add('\n\n', tableMarkdown(table), page);
        open = { table: rows && open ? open.table : table, page };
      }
    }
    if (block.kind !== 'table') open = null;
  }
  return out.finish(pageCount);
}

/** A table's rows, if they carry on the one that ended the page before. */
function rowsThatGoOn(
  before: PlainTable,
  { caption, header, rows }: PlainTable,
): string[][] | null {
  if (caption !== '' || header.length !== before.header.length) return null;
  if (String(header) === String(before.header) || !header.some(Boolean)) return rows;
  // Words over a column of figures are a new header. Among words, they were only taken for one.
  const isFigures = (at: number): boolean => rows.some((row) => /^[-\d,.%]+$/.test(row[at] ?? ''));
  return header.some((name, at) => /\p{L}/u.test(name) && isFigures(at)) ? null : [header, ...rows];
}

/** A paragraph that runs on to the next page would take the notes with it, so they go before it. */
function withNotesOnTheirPages(blocks: readonly Block[]): Block[] {
  const ordered: Block[] = [];
  for (const block of blocks) {
    const last = ordered.at(-1);
    const runsOn = last?.kind === 'text' && (last.lines.at(-1)?.page ?? 0) > block.page;
    ordered.splice(block.kind === 'note' && runsOn ? -1 : ordered.length, 0, block);
  }
  return ordered;
}

function writeText(
  out: Paged,
  lines: readonly { text: string; page: number }[],
  level: number,
  join: Join,
): void {
  let glue = '\n\n';
  let start = 0;
  lines.forEach(({ page }, at) => {
    const next = lines[at + 1];
    if (next?.page === page) return;
    const whole = joinLines(
      lines.slice(start, at + 1).map(({ text }) => text),
      join,
    );
    const seam = next ? join(whole, next.text) : { drop: 0, glue: '' };
    const text = whole.slice(0, whole.length - seam.drop).replaceAll('\u00ad', '');
    out.add(glue, start === 0 ? opening(text, level) : escapeText(text), page);
    [glue, start] = [seam.glue, at + 1];
  });
}

function opening(text: string, level: number): string {
  if (level > 0) return `${'#'.repeat(level)} ${escapeText(text)}`;
  return BULLET.test(text) ? `- ${escapeText(text.replace(BULLET, ''))}` : escapeText(text);
}
