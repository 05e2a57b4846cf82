import { CsvError, parse, type Options } from 'csv-parse/sync';
import { Refusal } from '#errors';
import { lengthWithout } from '#text';
import { filled, findHeader, HEADER_WITHIN, over, type SheetSearch } from './sheet.js';

const SEPARATORS = [',', ';', '\t', '|'];
/** Text holds none, so with this each line is one cell. */
const NONE = '\0';
const NOT_CONTENT = /[\s",;|]+/g;
/** The header is looked for once for each separator, and so only in this many characters. */
const OPENING = 500_000;

/** Every row up to the last that is filled. The separator is the one under which a header appears. */
export function readCsv(whole: string, search: SheetSearch): string[][] {
  // Excel obeys this line and does not show it, so it has no row number.
  const [hint = '', stated] = /^"?sep=(.)"?[,;\t]*(?:\r\n?|\n)/i.exec(whole) ?? [];
  const text = withoutEmptyEnd(whole.slice(hint.length));
  if (lengthWithout(NOT_CONTENT, text, search.maxCharacters) > search.maxCharacters) {
    throw over(search.maxCharacters, 'characters');
  }
  let count = 0;
  const counted = (cells: string[]): string[] => {
    if (filled(cells) > 0) count++;
    if (count > search.maxRows + HEADER_WITHIN) throw over(search.maxRows, 'rows');
    return cells;
  };
  try {
    return rowsOf(text, stated ?? separatorOf(text.slice(0, OPENING), search), {
      on_record: counted,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error['records']) + 1;
    throw new Refusal('invalid', `Row ${row} opens a quotation mark that is never closed.`);
  }
}

/** Once a whole column has been formatted, Excel may save a million rows of separators. */
function withoutEmptyEnd(text: string): string {
  const blank = `${SEPARATORS.join('')} \r\n`;
  let end = text.length;
  for (let at = end - 1; at >= 0 && blank.includes(text.charAt(at)); at--) {
    if (text[at] === '\n' || text[at] === '\r') end = at;
  }
  return text.slice(0, end);
}

function separatorOf(text: string, search: SheetSearch): string {
  // A lone column comes first: its commas are not quoted where the separator is a semicolon.
  let best = { separator: NONE, score: 0 };
  for (const separator of [NONE, ...SEPARATORS]) {
    // Under a wrong separator, the quotes may well not pair up.
    const rows = rowsOf(text, separator, { to: HEADER_WITHIN, skip_records_with_error: true });
    const header = rows[findHeader(rows, search)] ?? [];
    const score = filled(header) * header.length;
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}

function rowsOf(text: string, delimiter: string, options: Options): string[][] {
  return parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    ...options,
  });
}
