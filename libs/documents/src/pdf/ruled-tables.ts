import { toTables } from '../grid.js';
import { around, overlapX, overlapY, runsOf, type Box, type Line, type Table } from './geometry.js';
import { toLines } from './lines.js';
import { joinLines, type Join } from './words.js';

/** Lines that come this close meet. */
const NEAR = 2.5;
/** More are a map or a chart. */
const MAX_RULES = 5000;

const isAcross = ({ left, right, top, bottom }: Box): boolean => right - left > bottom - top;
const middleX = ({ left, right }: Box): number => (left + right) / 2;
const middleY = ({ top, bottom }: Box): number => (top + bottom) / 2;

/** The tables that are drawn as grids, and the text that is in none. */
export function findRuledTables(
  runs: readonly Line[],
  rules: readonly Box[],
  join: Join,
): { tables: Table[]; rest: Line[] } {
  const tables: Table[] = [];
  let rest = [...runs];
  for (const grid of rules.length > MAX_RULES ? [] : connected(rules)) {
    const box = around(grid);
    const isInside = (run: Line): boolean =>
      overlapX(box, run) >= 0 && middleY(run) > box.top && middleY(run) < box.bottom;
    const table = toTable(grid, rest.filter(isInside), join);
    if (!table) continue;
    tables.push(table);
    rest = rest.filter((run) => !isInside(run));
  }
  return { tables, rest };
}

function connected(rules: readonly Box[]): Box[][] {
  const left = new Set(rules);
  const groups: Box[][] = [];
  for (const first of left) {
    left.delete(first);
    const group = [first];
    for (const rule of group) {
      for (const other of left) {
        if (overlapX(rule, other) < -NEAR || overlapY(rule, other) < -NEAR) continue;
        left.delete(other);
        group.push(other);
      }
    }
    if (group.length >= 4) groups.push(group);
  }
  return groups;
}

const distinct = (values: number[]): number[] =>
  runsOf(
    values.toSorted((a, b) => a - b),
    (a, b) => b - a < 2 * NEAR,
  ).map(([first = 0]) => first);

function toTable(grid: readonly Box[], runs: readonly Line[], join: Join): Table | null {
  const box = around(grid);
  const [across, down] = [grid.filter(isAcross), grid.filter((rule) => !isAcross(rule))];
  // The outer edges are often left open.
  const xs = distinct([box.left, box.right, ...down.map(middleX)]);
  const ys = distinct([box.top, box.bottom, ...across.map(middleY)]);
  if (xs.length < 3 || ys.length < 2 || xs.length * ys.length > 20_000) return null;

  const cells: { runs: Line[]; text: string }[][] = [];
  for (const [row, bottom] of ys.slice(1).entries()) {
    const top = ys[row] ?? 0;
    const made: (typeof cells)[number] = [];
    for (const [column, right] of xs.slice(1).entries()) {
      const left = xs[column] ?? 0;
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const hasLeft = down.some(
        (r) => Math.abs(middleX(r) - left) < 2 * NEAR && r.top < y && r.bottom > y,
      );
      const hasTop = across.some(
        (r) => Math.abs(middleY(r) - top) < 2 * NEAR && r.left < x && r.right > x,
      );
      const merged =
        (hasLeft ? undefined : made.at(-1)) ?? (hasTop ? undefined : cells.at(-1)?.[column]);
      made.push(merged ?? { runs: [], text: '' });
    }
    cells.push(made);
  }

  const indexIn = (edges: number[], at: number): number =>
    Math.max(
      0,
      edges.slice(0, -1).findLastIndex((edge) => edge <= at),
    );
  for (const run of runs) {
    const row = cells[indexIn(ys, middleY(run))] ?? [];
    const borders = xs.filter((_, at) => at > 0 && row[at] && row[at] !== row[at - 1]);
    for (const part of cutAt(run, borders)) row[indexIn(xs, middleX(part))]?.runs.push(part);
  }

  const all = [...new Set(cells.flat())];
  for (const cell of all) {
    const lines = toLines(cell.runs).map(({ text }) => text);
    // A stack of figures is several rows with no rules between them, which alignment finds better.
    if (lines.filter((line) => /^[-(]?[\d,.]+[%)]?$/.test(line)).length >= 3) return null;
    cell.text = joinLines(lines, joinInCell(join));
  }
  const filled = all.filter(({ text }) => text !== '');
  const isFrame = filled.some(({ text }) => text.length > (cells.length > 2 ? 2000 : 600));
  if (isFrame || filled.length < Math.max(2, all.length / 6)) return null;
  return { ...box, sections: toTables(cells) };
}

// A narrow cell breaks a long figure anywhere.
const joinInCell =
  (join: Join): Join =>
  (before, line) =>
    (/^-?[\d,.]*(?:[,.]|,\d{1,2}|,\d{3}\.\d)$|^-$/.test(before) && /^[\d,.]+%?$/.test(line)) ||
    (/^-?[\d,]+$/.test(before) && /^[,.]\d/.test(line))
      ? { drop: 0, glue: '' }
      : join(before, line);

// pdf.js joins the text of two cells when little parts them.
function cutAt(run: Line, borders: readonly number[]): Line[] {
  const { left, right, text, size } = run;
  const border = borders.find((x) => x > left + size / 2 && x < right - size / 2);
  if (border === undefined) return [run];
  const ideal = (text.length * (border - left)) / (right - left);
  const [cut] = [...text.matchAll(/ /g)]
    .map(({ index }) => index)
    .sort((a, b) => Math.abs(a - ideal) - Math.abs(b - ideal));
  if (cut === undefined) return [run];
  return [
    { ...run, text: text.slice(0, cut), right: border },
    ...cutAt({ ...run, text: text.slice(cut + 1), left: border }, borders),
  ];
}
