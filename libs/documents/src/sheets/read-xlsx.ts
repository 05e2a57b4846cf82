import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import readWorkbook from 'read-excel-file/node';
import { Refusal } from '#errors';
import { damaged, encrypted, unsupported } from '../failures.js';
import type { Limits } from '../limits.js';
import { filesIn, unpack } from '../unzip.js';
import { columnOf, layoutsIn, ROW, WORKBOOK, type Layout } from './layout.js';
import { NO_RESULT } from './sheet.js';

export interface Grid extends Partial<Layout> {
  readonly name: string | null;
  readonly rows: string[][];
}

export const RESAVE = 'Save it as XLSX or CSV.';

const ROW_OR_CELL = /<(?:\w{1,20}:)?(?:row|c)\s[^<>]*>/g;
const ROWS_END = /<\/(?:\w{1,20}:)?sheetData>/;
const LAST_ROW = 1_048_576;
const MOST_CELLS = 20_000_000;

/** Reads no more than `mostRows` of each sheet. */
export async function readXlsx(
  bytes: Uint8Array,
  limits: Limits,
  mostRows = Infinity,
): Promise<Grid[]> {
  try {
    const parts = await partsOf(bytes, limits);
    const layouts = layoutsIn(parts);
    const sheets = await readWorkbook(await repacked(parts, mostRows));
    // A sheet that is a chart has no data, whatever the library's types say.
    return sheets.map(({ sheet, data }, index) => ({
      ...layouts[index],
      name: sheet,
      rows: (data ?? []).map((row) => row.map(textOf)),
    }));
  } catch (error) {
    throw error instanceof Refusal ? error : damaged('XLSX file');
  }
}

async function partsOf(bytes: Uint8Array, limits: Limits): Promise<Map<string, Buffer>> {
  const files = await filesIn(bytes);
  if (files.some((file) => file.encrypted)) throw encrypted();
  if (!files.some(({ filename }) => filename === WORKBOOK)) {
    throw unsupported('an archive, or a document that is not an XLSX workbook', RESAVE);
  }
  const parts = files.filter(({ filename }) => /\.(?:xml|rels)$/.test(filename));
  const contents = await unpack(parts, limits.unpackedBytes);
  return new Map(parts.map(({ filename }, index) => [filename, contents[index] as Buffer]));
}

/** The library unpacks with no limit, so it is given only what has been measured. */
async function repacked(parts: ReadonlyMap<string, Buffer>, mostRows: number): Promise<Buffer> {
  const archive = new ZipWriter(new Uint8ArrayWriter(), { level: 0 });
  for (const [filename, content] of parts) {
    const isSheet = /worksheets\/[^/]+\.xml$/.test(filename);
    const kept = isSheet
      ? Buffer.from(withFaultsAsText(measured(openingOf(content.toString(), mostRows))))
      : content;
    await archive.add(filename, new Uint8ArrayReader(new Uint8Array(kept)));
  }
  return Buffer.from(await archive.close());
}

function openingOf(xml: string, mostRows: number): string {
  let count = 0;
  for (const { index } of xml.matchAll(ROW)) {
    if (++count > mostRows) return xml.slice(0, index) + xml.slice(xml.search(ROWS_END));
  }
  return xml;
}

/** The library fills in every cell up to the last, so one stray value could take all memory. */
function measured(xml: string): string {
  let [rows, columns] = [0, 0];
  for (const [tag] of xml.matchAll(ROW_OR_CELL)) {
    const address = /\sr\s*=\s*["']([^"']*)/.exec(tag)?.[1];
    if (!address) continue;
    const [, letters = '', row] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    if (row === undefined || Number(row) > LAST_ROW) throw damaged('XLSX file');
    if (letters === '' || tag.endsWith('/>')) continue;
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnOf(letters) + 1)];
    if (rows * columns <= MOST_CELLS) continue;
    const limit = `the limit of ${MOST_CELLS.toLocaleString('en')} cells, with the empty ones`;
    const remedy = 'Delete what lies outside the table.';
    throw new Refusal('too_large', `A sheet reaches ${address}, past ${limit}. ${remedy}`);
  }
  return xml;
}

/** The library reads `#N/A`, and a formula with no result, as empty cells. A default would fill those. */
function withFaultsAsText(xml: string): string {
  return xml
    .replace(/(<c\s[^<>]*\bt=")e"/g, '$1str"')
    .replace(
      /<c\s([^<>]*)><f\b[^<>]*>(?:[^<>]*<\/f>)?(?:<v\s*\/>|<v><\/v>)?<\/c>/g,
      (cell, attributes: string) =>
        // That is how a result of "" is saved.
        attributes.includes('t="str"')
          ? cell
          : `<c ${attributes.replace(/\bt="\w+"/, '')} t="str"><v>${NO_RESULT}</v></c>`,
    );
}

/** As a CSV of the same sheet would have it. */
function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace('T00:00:00.000Z', '');
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  return typeof cell === 'string' ? cell : '';
}
