import { stringify } from 'csv-stringify/sync';
import { cutTo } from '#text';
import { visible } from './report/markup.js';

/** Without the byte order mark, Excel reads the file in the system's code page. */
export const CSV_START = '\ufeff';

/** Excel spills a cell of more than 32,767 characters into new rows. */
const MAX_CELL = 32_000;

/** Rows for a spreadsheet, which takes none of their cells for a formula. */
export function csvLines(rows: readonly (readonly string[])[]): string {
  return stringify(
    rows.map((row) => row.map(asText)),
    { record_delimiter: 'windows', quoted_match: /[\n;]/, escape_formulas: true },
  );
}

function asText(cell: string): string {
  // Where the list separator is a semicolon, Excel starts a new cell at these, quoted or not.
  const text = visible(cell).replace(/([;\n\t]"?)(?=[=+\-@])/g, "$1'");
  return text.length > MAX_CELL ? `${cutTo(text, MAX_CELL)}…` : text;
}
