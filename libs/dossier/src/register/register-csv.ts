import { stringify } from 'csv-stringify/sync';
import { wordingOf, type Edition } from '../report/edition.js';
import { visible } from '../report/markup.js';
import { cellsOf, COLUMNS } from './cells.js';
import type { Listing } from './items.js';

/** Excel spills a cell of more than 32,767 characters into new rows. */
const MAX_CELL = 32_000;

export function registerCsv({ items }: Listing, edition: Edition): string {
  const wording = wordingOf(edition);
  const header = COLUMNS.map((column) =>
    column === 'publishedAt' ? `${wording.say[column]} (${edition.timeZone})` : wording.say[column],
  );
  const rows = items.map((item) => {
    const cells = cellsOf(item, wording);
    return COLUMNS.map((column) => asText(cells[column] ?? ''));
  });
  // Without the byte order mark, Excel reads the file in the system's code page.
  return stringify([header, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[\n;]/,
    escape_formulas: true,
  });
}

function asText(cell: string): string {
  // Where the list separator is a semicolon, Excel starts a new cell at these, quoted or not.
  const text = visible(cell).replace(/([;\n\t]"?)(?=[=+\-@])/g, "$1'");
  return text.length > MAX_CELL ? `${text.slice(0, MAX_CELL).toWellFormed()}…` : text;
}
