import { TextDecoder } from '@exodus/bytes/encoding.js';
import { Refusal } from '#errors';
import { decodeText } from '#text';
import { unsupported } from '../failures.js';
import type { Limits } from '../limits.js';
import { refuseOldOffice } from '../sniff.js';
import { readCsv } from './read-csv.js';
import { readXlsx, RESAVE, type Grid } from './read-xlsx.js';
import { filled, findHeader, HEADER_WITHIN, headingTest, over } from './sheet.js';
import type { Sheet, SheetRow, SheetSearch } from './sheet.js';

const MAX_COLUMNS = 200;

/** What the file is goes by its bytes, since a CSV is often called `.xls` or `.txt`. */
export async function readSheet(
  file: Uint8Array,
  search: SheetSearch,
  limits: Limits,
): Promise<Sheet> {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  refuseOldOffice(bytes, RESAVE);
  const isZip = bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
  if (!isZip)
    return sheetAmong([{ name: null, rows: readCsv(textOf(bytes, search), search) }], search);

  // The first rows show that a long sheet is too long, or is not the one, at a fraction of the cost.
  const opening = 2 * search.maxRows + HEADER_WITHIN;
  const grids = await readXlsx(bytes, limits, opening);
  const sheet = sheetAmong(grids, search);
  const isCut = ({ rows, rowCount = 0 }: Grid): boolean =>
    rowCount > opening && findHeader(rows, search) !== -1;
  return grids.some(isCut) ? sheetAmong(await readXlsx(bytes, limits), search) : sheet;
}

function sheetAmong(grids: readonly Grid[], search: SheetSearch): Sheet {
  const tables = grids.filter(({ rows, isHidden }) => !isHidden && findHeader(rows, search) !== -1);
  const candidates = search.name === undefined ? tables : [named(grids, search.name)];
  const sheets = candidates.map((grid) => ({ name: grid.name, ...tableIn(grid, search) }));
  const sheet = sheets.find(({ rows }) => rows.length > 0) ?? sheets[0];
  if (!sheet) throw noHeader(search);
  checkSize(sheet, search);
  const others = tables.flatMap(({ name }) => (name === null || name === sheet.name ? [] : name));
  return { ...sheet, others };
}

function textOf(bytes: Buffer, { encoding }: SheetSearch): string {
  let text: string;
  try {
    text = encoding ? new TextDecoder(encoding, { fatal: true }).decode(bytes) : decodeText(bytes);
  } catch {
    throw new Refusal(
      'invalid',
      `It is not text${encoding ? ` in ${encoding}` : ', or its encoding is not clear'}. Save it ` +
        'as XLSX or "CSV UTF-8", or give its encoding, such as gbk or windows-1252.',
    );
  }
  if (/^\s*<(?:\?xml|!doctype|html|table)/i.test(text)) {
    throw unsupported('a web page or XML', RESAVE);
  }
  return text;
}

function named(grids: readonly Grid[], name: string): Grid {
  const grid = grids.find((one) => one.name?.trim().toLowerCase() === name.trim().toLowerCase());
  if (grid) return grid;
  const names = grids.flatMap((one) => one.name ?? []).join(', ');
  throw new Refusal('invalid', `sheet: there is no "${name}". The file has: ${names || 'none'}.`);
}

/**
 * A cell that is merged over several rows holds for each of them, but is saved in the first alone.
 * Not so in the column that makes a row what it is: that would turn one thing into several.
 */
function spreadMerges({ rows, merges = [] }: Grid, header: number, search: SheetSearch): void {
  const isKey = headingTest(search);
  for (const { column, firstRow, lastRow } of merges) {
    const cell = rows[firstRow]?.[column];
    if (!cell || firstRow <= header || isKey(rows[header]?.[column] ?? '')) continue;
    for (const row of rows.slice(firstRow + 1, lastRow + 1)) if (filled(row)) row[column] = cell;
  }
}

function tableIn(grid: Grid, search: SheetSearch): Pick<Sheet, 'header' | 'rows'> {
  const { rows } = grid;
  const at = findHeader(rows, search);
  spreadMerges(grid, at, search);
  const [header, ...rest] = rows.flatMap((row, index): SheetRow[] => {
    const cells = row.map((cell) => cell.replace(/\r\n?/g, '\n').trim());
    cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
    return index < at || cells.length === 0 ? [] : [{ number: index + 1, cells }];
  });
  if (at === -1 || !header) throw noHeader(search);
  return { header, rows: rest };
}

function noHeader({ headings }: SheetSearch): Refusal {
  const wanted = headings.slice(0, 2).join('" or "');
  return new Refusal(
    'invalid',
    `It has no header among its first ${HEADER_WITHIN} rows. One column must be headed "${wanted}".`,
  );
}

function checkSize({ header, rows }: Pick<Sheet, 'header' | 'rows'>, search: SheetSearch): void {
  if (rows.length > search.maxRows) throw over(search.maxRows, 'rows');
  let characters = 0;
  for (const { cells } of [header, ...rows]) {
    if (cells.length > MAX_COLUMNS) throw over(MAX_COLUMNS, 'columns');
    for (const cell of cells) characters += cell.length;
  }
  if (characters > search.maxCharacters) throw over(search.maxCharacters, 'characters');
}
