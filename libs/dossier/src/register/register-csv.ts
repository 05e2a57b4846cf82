import { CSV_START, csvLines } from '../csv.js';
import { wordingOf, type Edition } from '../report/edition.js';
import { cellsOf, COLUMNS } from './cells.js';
import type { Listing } from './items.js';

export function registerCsv({ items }: Listing, edition: Edition): string {
  const wording = wordingOf(edition);
  const header = COLUMNS.map((column) =>
    column === 'publishedAt' ? `${wording.say[column]} (${edition.timeZone})` : wording.say[column],
  );
  const rows = items.map((item) => {
    const cells = cellsOf(item, wording);
    return COLUMNS.map((column) => cells[column] ?? '');
  });
  return CSV_START + csvLines([header, ...rows]);
}
