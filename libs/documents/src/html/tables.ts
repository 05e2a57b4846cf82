import { tableMarkdown, toTables, type Cell } from '../grid.js';
import { all, textOf, type Element } from './dom.js';

const MAX_COLUMNS = 200;

const rowsOf = (element: Element): Element[] =>
  Array.from(element.children).flatMap((child) => {
    if (child.nodeName === 'TR') return [child];
    return /^T(?:HEAD|BODY|FOOT)$/.test(child.nodeName) ? rowsOf(child) : [];
  });

const cellsOf = (row: Element): Element[] =>
  Array.from(row.children).filter(({ nodeName }) => /^T[DH]$/.test(nodeName));

/** Older pages, and many Word forms, are laid out with tables. What those hold is prose. */
export function holdsData(element: Element): boolean {
  const rows = rowsOf(element).map(cellsOf);
  return (
    element.getAttribute('role') !== 'presentation' &&
    rows.length > 1 &&
    rows.some((cells) => cells.length > 1) &&
    all(element, 'td table, td h1, td h2, td pre').every(
      (inner) => inner.parentNode?.closest('table') !== element,
    ) &&
    rows.flat().every((cell) => textOf(cell).length < 2000)
  );
}

export function tableToMarkdown(element: Element, convert: (cell: Element) => string): string {
  const rows = rowsOf(element).map(cellsOf);
  const captions = Array.from(element.children).filter(({ nodeName }) => nodeName === 'CAPTION');
  const firstData = rows.findIndex((cells) => cells.some(({ nodeName }) => nodeName === 'TD'));
  // Names down the left and values on the right have no header.
  const isFields = rows[0]?.length === 2 && rows[0][0]?.nodeName === 'TH' && firstData === 0;
  const headerRows = firstData > 0 || isFields ? firstData : undefined;
  const tables = toTables(toGrid(rows, convert), headerRows);
  return [...captions.map(convert), ...tables.map(tableMarkdown)].join('\n\n');
}

function toGrid(rows: Element[][], convert: (cell: Element) => string): Cell[][] {
  const grid = rows.map((): (Cell | undefined)[] => []);
  const span = (cell: Element, name: string): number =>
    Math.max(1, Math.trunc(Number(cell.getAttribute(name))) || 1);
  rows.forEach((cells, top) => {
    let left = 0;
    for (const element of cells) {
      while (grid[top]?.[left]) left += 1;
      const cell = { text: convert(element) };
      const right = Math.max(left + 1, Math.min(left + span(element, 'colspan'), MAX_COLUMNS));
      for (const row of grid.slice(top, top + span(element, 'rowspan'))) {
        for (let column = left; column < right; column += 1) row[column] = cell;
      }
      left = right;
    }
  });
  return grid.map((row) => Array.from(row, (cell) => cell ?? { text: '' }));
}
