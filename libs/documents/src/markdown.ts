const MARKUP = new RegExp(
  [
    '`',
    String.raw`\\(?![\p{L}\p{N}\s])`,
    String.raw`(?<! )\*|\*(?! )`,
    String.raw`(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])`,
    '~(?=~)',
    '<(?=[a-zA-Z/!?])',
    String.raw`(?<=\])\(`,
    String.raw`&(?=#?\w{1,32};)`,
  ].join('|'),
  'gu',
);

/**
 * Text as Markdown. `escapeMarkdown` guards what is published; this escapes only what would change
 * the reading, because people search this text and see it quoted.
 */
export function escapeText(text: string): string {
  return text
    .replace(MARKUP, '\\$&')
    .replace(/^(?:>|#(?=#{0,5} )|[-+](?= )|-(?=--)|\[(?=[^\]^]*\]:))/, '\\$&')
    .replace(/^(\d{3,9})([.)])(?= |$)/, '$1\\$2');
}

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Raised text. Run into the line, 10⁶ would be 106, and a note's mark part of a figure. */
export function raised(text: string, before: string): string {
  const isMark = /^\d{1,3}(?:[,–-] ?\d{1,3})*$/.test(text);
  if (isMark && /(?:[.,;:”"%。，；\p{sc=Han}]|\p{L}{4}|\d{3})$/u.test(before)) return `[${text}]`;
  if (!/^[-−]?\d+$/.test(text)) return text;
  return text.replace(/./g, (digit) => SUPERSCRIPTS[Number(digit)] ?? '⁻');
}

export const tableRow = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').trim().replaceAll('|', '\\|')).join(' | ')} |`;

const isFigure = (cell: string): boolean =>
  /^[-−+(（$€£¥]*\d[\d,. ]*[%)）]*$/.test(cell) && !/^(?:19|20)\d\d$/.test(cell);

/** Whether a table's first row names its columns, as opposed to being data like the rest. */
export function looksLikeHeader(row: readonly string[]): boolean {
  return !row.some((cell) => isFigure(cell) || /[:：]$/.test(cell) || cell.length > 80);
}

/** Each row is read with its header, so a table that has none gets an empty one. */
export function table(rows: readonly (readonly string[])[], headerRows: number): string {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: width }, (_, column) => column);
  const header = columns.map((column) =>
    [...new Set(rows.slice(0, headerRows).map((row) => row[column] ?? ''))].join(' '),
  );
  const body = rows.slice(headerRows).map((row) => columns.map((column) => row[column] ?? ''));
  return [header, columns.map(() => '---'), ...body].map(tableRow).join('\n');
}

/** A cell of a grid. One that spans is the same object in each place that it covers. */
export interface Cell {
  readonly text: string;
}

/** A header that spans columns has their own names in the row under it. */
export function countHeaderRows(grid: readonly (readonly Cell[])[]): number {
  const isHeader = (row: readonly Cell[] = []): boolean =>
    looksLikeHeader(row.map(({ text }) => text));
  const [first = [], second = []] = grid;
  if (grid.length < 2 || !isHeader(first)) return 0;
  const isSplit = first.some((cell, at) => cell === first[at + 1] && second[at] !== second[at + 1]);
  return isSplit && grid.length > 2 && isHeader(second) ? 2 : 1;
}

/**
 * Markdown has no merged cells. One that spans rows is repeated, so that each row stands alone, and
 * so is a header or a short value across columns.
 */
export function unmerge(grid: readonly (readonly Cell[])[], headerRows: number): string[][] {
  const rows = grid.map((row, index) =>
    row.map((cell, at) => {
      const isRepeat = cell === row[at - 1] && index >= headerRows;
      return isRepeat && (cell === row[0] || cell.text.length > 40) ? '' : cell.text;
    }),
  );
  return rows.filter((row, index) => index < headerRows || row.some(Boolean));
}
