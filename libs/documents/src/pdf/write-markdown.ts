import { escapeText, table, tableRow } from '../markdown.js';
import type { Table } from './geometry.js';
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
  let open: { table: Table; page: number } | null = null;

  for (const block of withNotesOnTheirPages(blocks)) {
    const { page } = block;
    if (block.kind === 'note') out.add('\n\n', `${block.label}: ${escapeText(block.text)}`, page);
    else if (block.kind === 'text') {
      const level = block.rank ? Math.min(6, ranks.indexOf(block.rank) + 1) : 0;
      writeText(out, block.lines, level, join);
    } else if (open && page === open.page + 1 && goesOn(open.table, block.table)) {
      const header = open.table.rows.slice(0, open.table.headerRows).map(String);
      for (const row of block.table.rows.filter((one, at) => String(one) !== header[at])) {
        out.add('\n', tableRow(row.map(escapeText)), page);
      }
      open.page = page;
      continue;
    } else {
      const rows = block.table.rows.map((row) => row.map(escapeText));
      out.add('\n\n', table(rows, block.table.headerRows), page);
    }
    open = block.kind === 'table' ? { table: block.table, page } : null;
  }
  return out.finish(pageCount);
}

const goesOn = (before: Table, next: Table): boolean =>
  before.rows[0]?.length === next.rows[0]?.length && Math.abs(before.left - next.left) < 20;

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
