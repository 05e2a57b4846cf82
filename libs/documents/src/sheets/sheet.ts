import type { Refusal } from '#errors';
import { foldTerm } from '#text';
import { tooLarge } from '../limits.js';

export interface SheetRow {
  /** As a spreadsheet shows it. */
  readonly number: number;
  /** Trimmed, and without the empty ones at the end. */
  readonly cells: readonly string[];
}

export interface Sheet {
  /** Null for a CSV. */
  readonly name: string | null;
  /** The other visible sheets that hold such a table. They were not read. */
  readonly others: string[];
  readonly header: SheetRow;
  /** Those under the header that are not empty. */
  readonly rows: SheetRow[];
}

export interface SheetSearch {
  /** The header is known by having one of these. The first two are named if it is not found. */
  readonly headings: readonly string[];
  /** By default, the first visible sheet that has such a header. */
  readonly name?: string | undefined;
  /** Of a CSV, as a label such as `gbk`. By default, it is detected. */
  readonly encoding?: string | undefined;
  readonly maxRows: number;
  readonly maxCharacters: number;
}

/** Stands for a formula that was saved without its result, as some programs do. */
export const NO_RESULT = '#UNCALCULATED!';

export const over = (limit: number, what: string): Refusal =>
  tooLarge(`It has more than the limit of ${limit.toLocaleString('en')} ${what}`);

/** A title, notes and blank rows can come before the header, but hardly more than this. */
export const HEADER_WITHIN = 50;

/** `Target length`, `targetLength`, `target_length*` and `Target length (words)` are one heading. */
export const foldHeading = (heading: string): string =>
  foldTerm(heading.slice(0, 200))
    .replace(/(?<=\S) ?\([^()]*\) ?$/, '')
    .replace(/[^\p{L}\p{N}]/gu, '');

export function headingTest({ headings }: SheetSearch): (cell: string) => boolean {
  const wanted = new Set(headings.map(foldHeading));
  return (cell) => wanted.has(foldHeading(cell));
}

/** The index of the header, or -1. A title may be the very word, but it has fewer cells. */
export function findHeader(rows: readonly (readonly string[])[], search: SheetSearch): number {
  const isWanted = headingTest(search);
  const widths = rows
    .slice(0, HEADER_WITHIN)
    .map((cells) => (cells.some(isWanted) ? filled(cells) : 0));
  const first = widths.findIndex((width) => width > 0);
  const wide = widths.findIndex((width) => width > 1);
  return wide === -1 ? first : wide;
}

export const filled = (cells: readonly string[]): number =>
  cells.filter((cell) => cell.trim() !== '').length;
