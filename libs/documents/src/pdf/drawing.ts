import { reaching, type Box } from './geometry.js';

export type Matrix = readonly [number, number, number, number, number, number];

export const times = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

export interface Drawing {
  /** Straight lines across and down, which may be a table's. */
  readonly rules: Box[];
  readonly pictureArea: number;
  readonly curves: number;
}

/** A filled box that is thinner than this is a line. */
const THIN = 2.5;
/** How many numbers follow each of pdf.js's path codes: move, line, two curves and close. */
const OPERANDS = [2, 2, 6, 4, 0];

/** What a page draws besides text, from pdf.js's list of operators. */
export function readDrawing(
  operators: readonly (readonly [name: string, args: unknown])[],
  view: Matrix,
  nameOf: (code: number) => string,
): Drawing {
  const rules: Box[] = [];
  const saved: Matrix[] = [];
  let [matrix, pictureArea, curves] = [view, 0, 0];
  for (const [name, args] of operators) {
    if (name === 'save') saved.push(matrix);
    else if (name === 'restore' || name === 'paintFormXObjectEnd') matrix = saved.pop() ?? view;
    else if (name === 'paintFormXObjectBegin') {
      saved.push(matrix);
      matrix = times(matrix, (args as [Matrix | null])[0] ?? [1, 0, 0, 1, 0, 0]);
    } else if (name === 'transform') {
      matrix = times(matrix, args as Matrix);
      // Pictures are dropped undecoded, but each is a unit square, and nothing else is scaled so far.
      const area = Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]);
      if (area > 1000) pictureArea += area;
    } else if (name === 'constructPath') {
      const [paint, [path]] = args as [number, [ArrayLike<number> | null]];
      if (!path || nameOf(paint) === 'endPath') continue;
      const shapes = shapesOf(path, matrix);
      curves += shapes.curves;
      const boxes = /stroke/i.test(nameOf(paint)) ? shapes.edges : shapes.outlines;
      for (const box of boxes) if (isRule(box)) rules.push(box);
    }
  }
  return { rules, pictureArea, curves };
}

function isRule({ left, right, top, bottom }: Box): boolean {
  const sides = [right - left, bottom - top];
  return Math.min(...sides) < THIN && Math.max(...sides) > 2 * THIN;
}

function shapesOf(
  path: ArrayLike<number>,
  matrix: Matrix,
): { edges: Box[]; outlines: Box[]; curves: number } {
  const edges: Box[] = [];
  const outlines: Box[] = [];
  let curves = 0;
  let [start, last]: (Box | undefined)[] = [];
  for (let at = 0; at < path.length;) {
    const code = path[at] ?? 0;
    at += 1 + (OPERANDS[code] ?? 0);
    const [, , , , x, y] = times(matrix, [1, 0, 0, 1, path[at - 2] ?? 0, path[at - 1] ?? 0]);
    const point: Box = code === 4 && start ? start : { left: x, right: x, top: y, bottom: y };
    if (code === 0) start = point;
    else if (code === 2 || code === 3) curves += 1;
    else if (last) edges.push(reaching(last, point));
    outlines.push(code === 0 ? point : reaching(outlines.pop() ?? point, point));
    last = point;
  }
  return { edges, outlines, curves };
}
