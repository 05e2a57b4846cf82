import { describe, expect, it } from '@jest/globals';
import iconv from 'iconv-lite';
import { csvOf, xlsxOf } from '../../../../test/support/sheets.js';
import { rezipped } from '../../../../test/support/zip.js';
import { FIXED_LIMITS } from '../limits.js';
import { readSheet } from './read-sheet.js';
import { NO_RESULT, type Sheet, type SheetSearch } from './sheet.js';

const LIMITS = { ...FIXED_LIMITS, unpackedBytes: 1e5, memoryMb: 1, timeoutMs: 1, workers: 1 };
const SEARCH = { headings: ['Brief', '写作要求'], maxRows: 5, maxCharacters: 500 };

const read = (file: string | Buffer, search: Partial<SheetSearch> = {}): Promise<Sheet> =>
  readSheet(Buffer.from(file), { ...SEARCH, ...search }, LIMITS);
const rowsIn = async (file: string | Buffer): Promise<unknown[]> =>
  (await read(file)).rows.map(({ number, cells }) => [number, ...cells]);

const withSecondCellAt = (address: string): Buffer =>
  xlsxOf({ Plan: [['Brief'], ['Tides']] }, (xml) => xml.replace('r="A2"', `r="${address}"`));

const ROWS = [
  ['本周选题; 第三版, 定稿'],
  [],
  ['', ' 写作要求 ', 'Tone'],
  ['', '介绍云岭茶园的历史，\n以及它的"春茶"', '平实; 客观, 简洁'],
  ['', '', ''],
  ['', '介绍青禾图书馆今年的借阅情况'],
];
const READ = [
  [4, ...(ROWS[3] ?? [])],
  [6, ...(ROWS[5] ?? [])],
];

describe('a sheet', () => {
  it.each<[string, string | Buffer]>([
    ['commas', csvOf(ROWS)],
    ['semicolons', csvOf(ROWS, ';')],
    ['a byte order mark and CRLF', `\ufeff${csvOf(ROWS).replaceAll('\n', '\r\n')}`],
    ['a line that names the separator', `sep=^\r\n${csvOf(ROWS, '^')}`],
    ['tabs in UTF-16', iconv.encode(csvOf(ROWS, '\t'), 'utf16le', { addBOM: true })],
    ['GBK', iconv.encode(csvOf(ROWS), 'gbk')],
    ['XLSX, after an empty sheet', xlsxOf({ Empty: [], Plan: ROWS })],
  ])('gives the same cells and row numbers with %s', async (_, file) => {
    expect(await rowsIn(file)).toEqual(READ);
  });

  it('is read in Windows-1252', async () => {
    const brief = 'What the council’s plan means for the harbour, and its “new” wall';
    expect(await rowsIn(iconv.encode(`Brief;Tone\n${brief};dry`, 'cp1252'))).toEqual([
      [2, brief, 'dry'],
    ]);
  });

  it('is read in the encoding that is given, where too little shows it', async () => {
    const file = iconv.encode('Brief,Tone,Length\n茶园,dry,800\n', 'gbk');
    expect((await read(file, { encoding: 'GBK' })).rows[0]?.cells[0]).toBe('茶园');
    await expect(read(file, { encoding: 'utf-8' })).rejects.toThrow('not text in utf-8');
  });

  it('keeps a lone column whole, quoted or not', async () => {
    expect(await rowsIn('BRIEF\nPiers, walls; ferries\n"One, two"\nThe 3" nail')).toEqual([
      [2, 'Piers, walls; ferries'],
      [3, 'One, two'],
      [4, 'The 3" nail'],
    ]);
  });

  it('does not take a title for the header', async () => {
    expect(await rowsIn('Brief\nTone,Brief\ndry,Piers')).toEqual([[3, 'dry', 'Piers']]);
  });

  it("reads a workbook's numbers, booleans, rich text and formulas", async () => {
    const cells = [
      '<c t="inlineStr"><is><r><t>Tidal</t></r><r><rPr><b/></rPr><t> power</t></r></is></c>',
      '<c><v>0.30000000000000004</v></c>',
      '<c t="b"><v>0</v></c>',
      '<c><f>2*400</f><v>800</v></c>',
      '<c t="str"><f>""</f><v></v></c>',
      '<c t="e"><f>NA()</f><v>#N/A</v></c>',
      '<c><f>B2</f><v/></c>',
    ];
    expect(await rowsIn(xlsxOf({ Plan: [['Brief'], cells] }))).toEqual([
      [2, 'Tidal power', '0.3', 'FALSE', '800', '', '#N/A', NO_RESULT],
    ]);
  });

  it('names the sheets that it did not read, and reads one by name', async () => {
    const file = xlsxOf({ Notes: [['x']], May: [['Brief'], ['a']], June: [['Brief'], ['b']] });
    expect(await read(file)).toMatchObject({ name: 'May', others: ['June'] });
    expect(await read(file, { name: 'june' })).toMatchObject({ rows: [{ cells: ['b'] }] });
    await expect(read(file, { name: 'July' })).rejects.toThrow('has: Notes, May, June');
  });

  it('passes over a chart, and reads a hidden sheet only by name', async () => {
    const file = xlsxOf({ Old: [['Brief'], ['a']], Chart: [], Plan: [['Brief'], ['b']] }, (xml) =>
      xml
        .replace('name="Old"', '$& state="hidden"')
        .replace('worksheet" Target="worksheets/sheet2', 'chartsheet" Target="chartsheets/sheet2'),
    );
    expect(await read(file)).toMatchObject({ name: 'Plan', others: [] });
    expect(await read(file, { name: 'Old' })).toMatchObject({ rows: [{ cells: ['a'] }] });
  });

  it('gives a merged cell to each of its rows, unless it is a heading or a brief', async () => {
    const rows = [['Brief', 'Secret', 'Tone'], ['a', 'yes'], [], ['b'], ['', '', 'dry'], ['c']];
    const merges = ['C1:C2', 'B2:B4', 'A4:A5'].map((range) => `<mergeCell ref="${range}"/>`);
    const file = xlsxOf({ Plan: rows }, (xml) =>
      xml.replace('</sheetData>', `$&<mergeCells>${merges.join('')}</mergeCells>`),
    );
    expect(await rowsIn(file)).toEqual([
      [2, 'a', 'yes'],
      [4, 'b', 'yes'],
      [5, '', '', 'dry'],
      [6, 'c'],
    ]);
  });

  it('drops the empty rows at the end, and nothing of the last that is filled', async () => {
    expect(await rowsIn(`Brief\r\nPiers;${'\r\n,,;'.repeat(9)}`)).toEqual([[2, 'Piers;']]);
  });

  it.each<[string, string | Buffer]>([
    ['One column must be headed "Brief" or "写作要求"', 'Name,Age\nMei,3'],
    ['One column must be headed', ''],
    ['Row 3 opens a quotation mark', 'Brief,Tone\na,b\n"c,d\ne,f\n'],
    ['limit of 5 rows', `Brief${'\na'.repeat(6)}`],
    // The fault at its end is never reached.
    ['the limit of 5 rows', `Brief${'\na'.repeat(60)}\n"`],
    ['limit of 500 characters', `Brief\n${'a '.repeat(300)}`],
    ['limit of 200 columns', `Brief${','.repeat(200)}x\na`],
    ['unpacks to more than the limit', xlsxOf({ Plan: [['Brief'], [' '.repeat(2e5)]] })],
    ['reaches XFD1048576, past the limit', withSecondCellAt('XFD1048576')],
    ['damaged or incomplete XLSX', withSecondCellAt('A1048577')],
    ['damaged or incomplete XLSX', withSecondCellAt('aaaaaaaa2')],
    ['not an XLSX workbook', rezipped([['content.xml', Buffer.from('<a/>')]])],
    ['damaged or incomplete XLSX', xlsxOf({ Plan: [['Brief']] }).subarray(0, 200)],
    ['Save it as XLSX or CSV', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ])('is refused: %s', async (cause, file) => {
    await expect(read(file)).rejects.toThrow(cause);
  });
});

describe('A long workbook', () => {
  const rowsOf = (count: number, cell: string): string[][] =>
    Array.from({ length: count }, () => [cell]);

  it('loses no row that lies under many blank ones', async () => {
    const file = xlsxOf({ Plan: [['Brief'], ['Tides'], ...rowsOf(100, ' '), ['Quays']] });
    expect(await rowsIn(file)).toEqual([
      [2, 'Tides'],
      [103, 'Quays'],
    ]);
  });

  it('is too long only if the sheet with the briefs is', async () => {
    const long = rowsOf(100, 'a');
    expect(await rowsIn(xlsxOf({ Data: long, Plan: [['Brief'], ['Tides']] }))).toEqual([
      [2, 'Tides'],
    ]);
    await expect(read(xlsxOf({ Plan: [['Brief'], ...long] }))).rejects.toThrow('limit of 5 rows');
  });
});
