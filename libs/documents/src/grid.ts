/** A cell of a grid. One that spans is the same object in each place that it covers. */
export interface Cell {
  readonly text: string;
}

type Row = readonly Cell[];

/** A table as Markdown can hold it. */
export interface PlainTable {
  readonly caption: string;
  /** All empty if it has none, because each row is read with its header. */
  readonly header: string[];
  readonly rows: string[][];
}

export const tableRow = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').trim().replaceAll('|', '\\|')).join(' | ')} |`;

export const mapCells = (table: PlainTable, change: (text: string) => string): PlainTable => ({
  caption: change(table.caption),
  header: table.header.map(change),
  rows: table.rows.map((row) => row.map(change)),
});

export function tableMarkdown({ caption, header, rows }: PlainTable): string {
  const lines = [header, header.map(() => '---'), ...rows].map(tableRow).join('\n');
  return caption === '' ? lines : `${caption}\n\n${lines}`;
}

const isFigure = ({ text }: Cell): boolean =>
  /^[-−+(（$€£¥]*\d[\d,. ]*[%)）]*$/.test(text) && !/^(?:19|20)\d\d$/.test(text);

/** Whether a row names columns, as opposed to being data or a label. */
const isHeader = (row: Row = []): boolean =>
  new Set(row.slice(1).filter((cell) => cell.text !== '' && cell !== row[0])).size > 0 &&
  !row.some((cell) => isFigure(cell) || /[:：。]$/.test(cell.text) || cell.text.length > 80);

const isBanner = (row: Row = []): boolean => row.length > 1 && new Set(row).size === 1;

/**
 * Reports stack several tables in one grid, and a row under the wrong header is a false statement.
 * So a grid is cut at each later header. `headerRows` is for a source that marks its own.
 */
export function toTables(grid: readonly Row[], headerRows?: number): PlainTable[] {
  const hasFigures = (at: number): boolean => grid[at]?.some(isFigure) ?? false;
  const opensTable = (row: Row, at: number): boolean => {
    if (isBanner(row)) return isHeader(grid[at + 1]) && (hasFigures(at + 2) || hasFigures(at + 3));
    // A header's corner is often empty, and that of a row of data is not.
    const isFull = row.slice(1).every(({ text }) => /\p{L}|\d{4}/u.test(text));
    return (
      row[0]?.text === '' && isFull && isHeader(row) && hasFigures(at - 1) && hasFigures(at + 1)
    );
  };
  const starts = grid.flatMap((row, at) => (at === 0 || opensTable(row, at) ? [at] : []));
  return starts.map((start, at) =>
    toTable(grid.slice(start, starts[at + 1]), at === 0 ? headerRows : undefined),
  );
}

function toTable(section: readonly Row[], marked: number | undefined): PlainTable {
  const hasCaption = section.length > 2 && isBanner(section[0]);
  const wide = section.slice(hasCaption ? 1 : 0);
  // A column that only another section has.
  const width = wide.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: width }, (_, at) => at).filter((at) =>
    wide.some((row) => row[at] && row[at] !== row[at - 1]),
  );
  const grid = wide.map((row) => columns.map((at) => row[at] ?? { text: '' }));
  const depth =
    marked === undefined ? guessHeaderRows(grid) : Math.max(0, marked - Number(hasCaption));
  return {
    caption: hasCaption ? (section[0]?.[0]?.text ?? '') : '',
    header: columns.map((_, at) =>
      [...new Set(grid.slice(0, depth).map((row) => row[at]?.text))].join(' ').trim(),
    ),
    rows: grid
      .slice(depth)
      .map(unmerge)
      .filter((row) => row.some(Boolean)),
  };
}

/** A header that spans columns has their own names in the row under it. */
function guessHeaderRows(grid: readonly Row[]): number {
  const [first = [], second = []] = grid;
  if (grid.length < 2 || !isHeader(first)) return 0;
  const isSplit = first.some((cell, at) => cell === first[at + 1] && second[at] !== second[at + 1]);
  return isSplit && grid.length > 2 && isHeader(second) ? 2 : 1;
}

/** A merged cell is repeated, so that each row stands alone. A label or a long text is not. */
const unmerge = (row: Row): string[] =>
  row.map((cell, at) =>
    cell === row[at - 1] && (cell === row[0] || cell.text.length > 40) ? '' : cell.text,
  );
