import { trimSpan } from '#text';
import { CUTTERS, split, tokensIn, type Span } from './split.js';
import { blocksOf, type Block } from './structure.js';

export interface Chunk {
  start: number;
  end: number;
  /** The headings above it, outermost first, joined by " > ". */
  heading: string | null;
  /** The header of a table that began in an earlier chunk. */
  tableHeader?: string;
}

/** About 1,500 characters of English or 330 of Chinese, by an estimate that errs high. */
export const CHUNK_TOKENS = 500;

/**
 * Cuts a document into passages, which between them hold all but its white space. A heading or a
 * page starts a new one, and a block is cut only if it is too large or runs over a page's end.
 */
export function chunk(markdown: string, pages?: readonly number[] | null): Chunk[] {
  const pageOf = pageCounter(pages ?? []);
  const chunks: Chunk[] = [];
  let open = { page: -1, hasBody: false };

  for (const block of blocksOf(markdown)) {
    const pieces = piecesOf(markdown, block, pageOf);
    for (const piece of pieces) {
      const last = chunks.at(-1);
      const page = pageOf(piece.start);
      const isBody = block.kind !== 'heading';
      // A heading stays with what follows it, but a block that has to be cut starts afresh.
      const startsAnew = !isBody || (pieces.length > 1 && piece === pieces[0]);
      const joins =
        last !== undefined &&
        page === open.page &&
        !(startsAnew && open.hasBody) &&
        tokensIn(markdown, { start: last.start, end: piece.end }) <= CHUNK_TOKENS;
      if (joins) {
        last.end = piece.end;
        last.heading = block.heading;
      } else {
        const { heading, tableHeader } = block;
        const carried = tableHeader !== null && piece !== pieces[0] ? { tableHeader } : {};
        chunks.push({ ...piece, heading, ...carried });
      }
      open = { page, hasBody: isBody };
    }
  }
  return chunks;
}

function piecesOf(markdown: string, block: Block, pageOf: (offset: number) => number): Span[] {
  const whole = trimSpan(markdown, block);
  const fits =
    tokensIn(markdown, whole) <= CHUNK_TOKENS && pageOf(whole.start) === pageOf(whole.end - 1);
  const cutters = block.kind === 'lines' ? CUTTERS.lines : CUTTERS.prose;
  return (fits ? [whole] : split(markdown, whole, cutters, CHUNK_TOKENS))
    .map((piece) => trimSpan(markdown, piece))
    .filter(({ start, end }) => end > start);
}

/** How many pages start at or before an offset. It is asked in nearly ascending order. */
function pageCounter(pages: readonly number[]): (offset: number) => number {
  let count = 0;
  return (offset) => {
    while ((pages[count] ?? Infinity) <= offset) count++;
    while ((pages[count - 1] ?? -Infinity) > offset) count--;
    return count;
  };
}
