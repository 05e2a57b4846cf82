import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '#errors';
import { filled, findHeader, HEADER_WITHIN, type SheetSearch } from './sheet.js';

const SEPARATORS = [',', ';', '\t', '|'];
/** Text holds none, so with this each line is one cell. */
const NONE = '\0';

/** Every row, empty ones too. The separator is the one under which a header appears. */
export function readCsv(whole: string, search: SheetSearch): string[][] {
  // Excel obeys this line and does not show it, so it has no row number.
  const [hint = '', stated] = /^"?sep=(.)"?[,;\t]*(?:\r\n?|\n)/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  try {
    return rowsOf(text, stated ?? separatorOf(text, search));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error['records']) + 1;
    throw new Refusal('invalid', `Row ${row} opens a quotation mark that is never closed.`);
  }
}

function separatorOf(text: string, search: SheetSearch): string {
  // A lone column comes first: its commas are not quoted where the separator is a semicolon.
  let best = { separator: NONE, score: 0 };
  for (const separator of [NONE, ...SEPARATORS]) {
    const rows = rowsOf(text, separator, HEADER_WITHIN);
    const header = rows[findHeader(rows, search)] ?? [];
    const score = filled(header) * header.length;
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}

function rowsOf(text: string, delimiter: string, to?: number): string[][] {
  return parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    // Under a wrong separator, the quotes may well not pair up.
    ...(to !== undefined && { to, skip_records_with_error: true }),
  });
}
