import { constants, crc32, deflateRawSync } from 'node:zlib';
import { pngOf } from '../support/channels/newsroom.js';
import { fileOf, TestBase } from '../support/knowledge.js';
import { docxOf } from '../support/office.js';
import { pdfOf, textAt } from '../support/pdf.js';
import { xlsxOf } from '../support/sheets.js';
import type { Stage } from '../support/stage.js';
import { rezipped, type Entry } from '../support/zip.js';
import {
  FILE,
  flood,
  lastOf,
  letters,
  many,
  MIB,
  PARSING_MS,
  upload,
  type Limit,
} from './limit.js';
import { basePath } from './requests.js';

const [SOURCE, DRAFT, SHEET] = ['/sources/read?name=a', '/drafts/read', '/batches/preview'];
const ZLIB_HEADER = Buffer.from([0x78, 0x9c]);
const FORM = 'multipart/form-data; boundary=B';
const PART = '--B\r\ncontent-disposition: form-data; name="files"; filename="a.txt"\r\n\r\n';

/** An entry of spaces, deflated a block at a time so that it can be of any size. */
export function spaces(name: string, megabytes: number): Entry {
  const block = Buffer.alloc(1_000_000, ' ');
  const deflated = deflateRawSync(block, { finishFlush: constants.Z_FULL_FLUSH });
  const data = Buffer.concat([...many(megabytes, () => deflated), deflateRawSync('')]);
  const crc = many(megabytes, () => block).reduce((sum, one) => crc32(one, sum), 0);
  return [name, data, { deflatedFrom: { size: megabytes * block.length, crc } }];
}

const words = (length: number): string => 'It rose.\n'.repeat(Math.ceil(length / 9));
const drafted = async ({ server }: Stage): Promise<string> => `/tasks/${(await server.run()).id}`;

const sizeOf = (
  name: string,
  path: (stage: Stage) => Promise<string> | string,
  megabytes: number,
): Limit[] =>
  [true, false].map((isStated) => ({
    name: `${name}, ${isStated ? 'of stated length' : 'in chunks'}`,
    sizes: [megabytes * 1_000_000 + 1, 4000 * MIB],
    names: new RegExp(`\\b${megabytes} MB`),
    send: async (stage, size) => flood(stage, await path(stage), { size, type: FILE, isStated }),
  }));

const contents = (
  name: string,
  path: string,
  names: RegExp,
  sizes: number[],
  make: (size: number) => Buffer | string,
): Limit => ({
  name,
  sizes,
  names,
  budgetMs: PARSING_MS,
  send: (stage, size) => upload(stage, path, make(size)),
});

const cellAt = (address: string): Buffer =>
  xlsxOf({ A: [['Brief'], ['Tides']] }, (xml) =>
    xml.replace('<row r="2"><c r="A2"', `<row r="${address.replace(/\D+/, '')}"><c r="${address}"`),
  );

/** Of uploads, and of what is in them. */
export const FILE_LIMITS: readonly Limit[] = [
  ...sizeOf("a source's file", () => SOURCE, 50),
  ...sizeOf("a draft's file", () => DRAFT, 50),
  ...sizeOf("a batch's file", () => SHEET, 50),
  ...sizeOf('a returned file', async (stage) => `${await drafted(stage)}/import`, 50),
  ...sizeOf('a picture', async (stage) => `${await drafted(stage)}/images`, 5),
  {
    name: "a task's pictures",
    sizes: [6, 12],
    names: /25 MB/,
    budgetMs: PARSING_MS,
    async send(stage, count) {
      const path = `${await drafted(stage)}/images`;
      return lastOf(count, async () =>
        upload(stage, path, Buffer.from(await pngOf(2200).arrayBuffer())),
      );
    },
  },
  {
    name: 'a file for a base',
    sizes: [50_000_001, 1000 * MIB],
    names: /50 MB/,
    budgetMs: PARSING_MS,
    send: async (stage, size) =>
      flood(stage, `${await basePath(stage)}/documents`, {
        size,
        type: FORM,
        isStated: true,
        head: PART,
        tail: '\r\n--B--',
      }),
  },
  ...[true, false].map((isStated): Limit => ({
    name: `an upload to a base, ${isStated ? 'of stated length' : 'in chunks'}`,
    sizes: [1024 * MIB + 1, 4000 * MIB],
    names: /1 GiB/,
    budgetMs: PARSING_MS,
    send: async (stage, size) =>
      flood(stage, `${await basePath(stage)}/documents`, {
        size,
        type: FORM,
        isStated,
        head: PART,
        tail: '\r\n--B--',
      }),
  })),
  {
    name: 'files for a base',
    sizes: [1001, 200_000],
    names: /1,?000 files/,
    budgetMs: PARSING_MS,
    send: async (stage, count) =>
      flood(stage, `${await basePath(stage)}/documents`, {
        size: 1,
        type: FORM,
        isStated: true,
        head: `${PART}A\r\n`.repeat(count) + PART,
        tail: '\r\n--B--',
      }),
  },
  {
    name: "a document's text",
    sizes: [5_000_001, 49_000_000],
    names: /5,000,000/,
    budgetMs: PARSING_MS,
    send: async ({ server }, size) =>
      JSON.stringify(await (await TestBase.create(server)).add(fileOf('a.txt', words(size)))),
  },
  contents("a source's text", SOURCE, /[25],000,000/, [2_000_001, 49_000_000], words),
  contents(
    "a web page's text",
    SOURCE,
    /5,000,000/,
    [5_000_001, 49_000_000],
    (size) => `<html>${`<p>${'It rose. '.repeat(100)}`.repeat(size / 900 + 10)}`,
  ),
  contents("a PDF's pages", SOURCE, /limit is 2000/, [2001, 20_000], (count) =>
    pdfOf(many(count, () => textAt(72, 72, 'It rose.'))),
  ),
  contents("a DOCX's text", SOURCE, /5,000,000/, [5_000_001, 45_000_000], (size) =>
    docxOf(`<w:p><w:r><w:t>${letters(1000)}</w:t></w:r></w:p>`.repeat(size / 1000 + 1)),
  ),
  {
    name: "a parser's memory",
    sizes: [4000],
    names: /1024 MB of memory/,
    budgetMs: 2 * PARSING_MS,
    send: (stage, megabytes) =>
      upload(stage, SOURCE, pdfOf([Buffer.concat([ZLIB_HEADER, spaces('', megabytes)[1]])])),
  },
  contents('a DOCX unpacked', SOURCE, /100 MB/, [101, 4000], (size) =>
    rezipped([spaces('word/document.xml', size)]),
  ),
  contents('a draft in DOCX unpacked', DRAFT, /100 MB/, [101, 4000], (size) =>
    rezipped([spaces('word/document.xml', size)]),
  ),
  contents('an XLSX unpacked', SHEET, /100 MB/, [101, 4000], (size) =>
    rezipped([spaces('xl/workbook.xml', size)]),
  ),
  contents(
    "a manuscript's characters",
    DRAFT,
    /600,000/,
    [600_010, 2_399_000, 49_000_000],
    (size) => words(size),
  ),
  contents("a draft's text in a file", DRAFT, /200,000/, [200_010, 599_000], words),
  contents(
    "a manuscript's cells",
    DRAFT,
    /20,000 cells/,
    [201, 150_000],
    (rows) => `${'|a'.repeat(100)}|\n${'|-'.repeat(100)}|\n${'|a\n'.repeat(rows)}`,
  ),
  contents(
    "a manuscript's links",
    DRAFT,
    /600,000/,
    [31, 40_000],
    (count) => `[${'*a* '.repeat(count)}](https://example.org/${letters(10_000)})`,
  ),
  {
    name: "a returned file's sections",
    sizes: [101, 9000],
    names: /100 sections/,
    budgetMs: PARSING_MS,
    async send(stage, count) {
      const path = await drafted(stage);
      const exported = await (await stage.server.fetch(`${path}/export?format=markdown`)).text();
      const added = `\n${'## A\n\nB.\n\n'.repeat(count)}## `;
      return upload(stage, `${path}/import`, exported.replace('\n## ', added));
    },
  },
  contents(
    "a manuscript's paragraphs",
    DRAFT,
    /20,000 paragraphs/,
    [20_001, 80_000, 12_000_000],
    (count) => 'A.\n\n'.repeat(count),
  ),
  contents(
    "a DOCX manuscript's paragraphs",
    DRAFT,
    /20,000 paragraphs/,
    [20_001, 80_000, 1_400_000],
    (count) => docxOf('<w:p><w:r><w:t>A</w:t></w:r></w:p>'.repeat(count)),
  ),
  contents(
    "a CSV's rows",
    SHEET,
    /5,000 rows/,
    [5001, 9_000_000],
    (count) => `Brief\n${'a\n'.repeat(count)}`,
  ),
  contents(
    "a CSV's columns",
    SHEET,
    /200 columns/,
    [201, 9_000_000],
    (count) => `Brief${',a'.repeat(count - 1)}\nTides`,
  ),
  contents(
    "a CSV's characters",
    SHEET,
    /10,000,000/,
    [10_000_001, 49_000_000],
    (size) => `Brief\n${`${letters(size / 4000 + 1)}\n`.repeat(4000)}`,
  ),
  contents(
    "rows above a sheet's header",
    SHEET,
    /\b50\b/,
    [50, 4900],
    (count) => `${'a\n'.repeat(count)}Brief\nTides`,
  ),
  contents("an XLSX's rows", SHEET, /5,000 rows/, [5001, 300_000], (count) =>
    xlsxOf({ A: [['Brief'], ...many(count, () => ['a'])] }),
  ),
  contents("an XLSX's columns", SHEET, /200 columns/, [2, 1000], (row) => cellAt(`XFD${row}`)),
  contents("an XLSX's cells", SHEET, /20,000,000 cells/, [1221, 1_048_576], (row) =>
    cellAt(`XFD${row}`),
  ),
  contents("an XLSX's last row", SHEET, /damaged/, [1_048_577, 1e12], (row) => cellAt(`A${row}`)),
];
