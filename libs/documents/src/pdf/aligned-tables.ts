import { toTables, type Cell } from '../grid.js';
import { around, isUnder, overlapX, overlapY, runsOf } from './geometry.js';
import type { Box, Line, Table } from './geometry.js';
import { joinLines, type Join } from './words.js';

interface Stack extends Box {
  readonly lines: Line[];
}

/** A taller stack of lines is a column of the page. */
const TALLEST_CELL = 8;

/**
 * Finds tables that have no grid. A page is drawn a column at a time and a table a row at a time, so
 * a row is a few short stacks of lines, each drawn right after the one on its left.
 */
export function findAlignedTables(fragments: readonly Line[], join: Join): (Line | Table)[] {
  const parts: (Line | Table)[] = [];
  for (let at = 0; at < fragments.length;) {
    const rows = rowsAt(fragments, at);
    const found = rows.length > 1 ? arrange(rows, join) : null;
    parts.push(...(found ?? fragments.slice(at, at + 1)));
    at += found ? lineCount(rows.flat()) : 1;
  }
  return parts;
}

const lineCount = (cells: readonly Stack[]): number =>
  cells.reduce((sum, { lines }) => sum + lines.length, 0);

function rowsAt(fragments: readonly Line[], start: number): Stack[][] {
  const rows: Stack[][] = [];
  for (let at = start; at < fragments.length;) {
    let row = rowAt(fragments, at);
    const [above, first] = [rows.at(-1), fragments[at]];
    if (!first || (above && first.top - around(above).bottom > 2.5 * first.size)) break;
    if (above && first.bottom < around(above).bottom) break;
    if (row.length < 2) {
      // A label on a row of its own, such as "Current assets", does not end the table.
      const isLabel = above?.[1] && first.right < above[1].left;
      if (!isLabel || rowAt(fragments, at + 1).length < 2) break;
      row = [{ ...first, lines: [first] }];
    }
    rows.push(row);
    at += lineCount(row);
  }
  return rows;
}

function rowAt(fragments: readonly Line[], start: number): Stack[] {
  const row: Stack[] = [];
  for (let at = start; ;) {
    const first = fragments[at];
    const edge = row.at(-1)?.right ?? -Infinity;
    if (!first || first.left <= edge) return row;
    const lines = [first];
    for (let last = first, next; (next = fragments[at + lines.length]); last = next) {
      if (!isUnder(last, next, 1.7) || next.left <= edge) break;
      if (lines.push(next) > TALLEST_CELL) return row;
    }
    const cell = { ...around(lines), lines };
    if (row.length > 0 && overlapY(around(row), cell) <= 0) return row;
    row.push(cell);
    at += lines.length;
  }
}

function arrange(rows: readonly Stack[][], join: Join): (Line | Table)[] | null {
  const width = Math.max(...rows.map((row) => row.length));
  const whole = rows.filter((row) => row.length === width);
  const columns = runsOf(
    whole.flat().sort((a, b) => a.left - b.left),
    (_, next, group) => overlapX(around(group), next) > 0,
  ).map(around);
  if (columns.length !== width || whole.length < 2 || (width === 2 && rows.length < 3)) return null;

  const columnsOf = (cell: Box): Box[] => {
    const covered = columns.filter((column) => overlapX(column, cell) > 0);
    if (covered.length > 0) return covered;
    return columns.toSorted((a, b) => overlapX(b, cell) - overlapX(a, cell)).slice(0, 1);
  };
  const under = (column: Box, cells: readonly Stack[]): Stack[] =>
    cells.filter((cell) => columnsOf(cell)[0] === column);

  // Some programs draw a page's columns a line at a time, right across.
  const isProse = ({ lines: [line, second] }: Stack): boolean =>
    !!line && !second && line.right - line.left > 12 * line.size;
  const cells = rows.flat();
  if (rows.length > 3 && cells.filter(isProse).length > 0.7 * cells.length) {
    return columns.flatMap((column) => under(column, cells).flatMap(({ lines }) => lines));
  }

  const grid = rows.map((row) => {
    const made: Cell[] = [];
    for (const [at, column] of columns.entries()) {
      const lines = under(column, row).flatMap((cell) => cell.lines.map(({ text }) => text));
      const isSpanned = lines.length === 0 && row.some((cell) => columnsOf(cell).includes(column));
      made.push((isSpanned ? made[at - 1] : undefined) ?? { text: joinLines(lines, join) });
    }
    return made;
  });
  return [{ ...around(cells), sections: toTables(grid) }];
}
