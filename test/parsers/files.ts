import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { Refusal } from '#errors';
import { digestOf } from '#event-log';
import { readKept } from '../../libs/audit/src/checkpoints/checkpoint-file.js';
import { endLine, exportedEntries, headerLine } from '../../libs/audit/src/transfer/format.js';
import { valueOf } from '../../libs/batches/src/sheet/cells.js';
import { columnCalled, columnsOf, layOut } from '../../libs/batches/src/sheet/columns.js';
import { inSheetWords, requestOf, valuesIn } from '../../libs/batches/src/sheet/requests.js';
import { readCatalog } from '../../libs/catalog/src/files/catalog-file.js';
import { readSkill } from '../../libs/catalog/src/files/skill-file.js';
import { statedDate, toDate } from '../../libs/documents/src/dates.js';
import { FIXED_LIMITS } from '../../libs/documents/src/limits.js';
import { readReply } from '../../libs/documents/src/mineru/read-reply.js';
import { readDocument } from '../../libs/documents/src/read-document.js';
import { readManuscript } from '../../libs/documents/src/read-manuscript.js';
import { readSheet } from '../../libs/documents/src/sheets/read-sheet.js';
import { parseManifest } from '../../libs/dossier/src/archive/manifest.js';
import { eventLines, parseEventLines } from '../../libs/dossier/src/record/event-lines.js';
import { parseJsonLines } from '../../libs/evaluation/src/json-lines.js';
import { pictureFrom } from '../../libs/writing/src/planning/pictures.js';
import { docxOf } from '../support/office.js';
import { pdfOf } from '../support/pdf.js';
import { xlsxOf } from '../support/sheets.js';
import type { Parser } from './parser.js';
import { MARKDOWN } from './texts.js';

const LIMITS = { ...FIXED_LIMITS, memoryMb: 1024, timeoutMs: 180_000, workers: 1 };
const SEARCH = { headings: ['Brief'], maxRows: 5000, maxCharacters: 10_000_000 };

const HTML = `<!doctype html><title>Marl</title><meta itemprop="datePublished" content="2024-03-01">
<article><h1>Marl</h1><p>It cost 4<sup>2</sup> &euro;, <a href="/a">says <b>Li</b></a>.<br></p>
<ol start="3"><li>One<ul><li>Two</ul></ol><pre>x</pre>Ask <li@example.org>.
<table><tr><th colspan="2">Cost<tr><td rowspan="2"><p>1</p><td>2<tr><td>3</table></article>`;

const WORD_BODY = `<w:p><w:pPr><w:pStyle w:val="Heading1"/><w:outlineLvl w:val="0"/></w:pPr><w:r><w:t>Marl</w:t></w:r></w:p>
<w:p><w:pPr><w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr></w:pPr><w:ins><w:r><w:rPr><w:b/></w:rPr><w:t>It rose.[1]</w:t><w:br/></w:r></w:ins>
<w:r><w:instrText>HYPERLINK "https://example.org"</w:instrText></w:r></w:p>
<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/><w:vMerge/></w:tcPr><w:p><w:r><w:t>1</w:t></w:r></w:p></w:tc></w:tr></w:tbl>`;

const SHEET = `<sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>Brief</t></is></c></row>
<row r="2"><c r="A2" t="str"><f>B2</f><v>Tides</v></c><c r="B2"><v>45000.5</v></c></row></sheetData>
<mergeCells><mergeCell ref="B2:B3"/></mergeCells>`;

const PAGE = `BT /F1 18 Tf 72 760 Td (Marl harbour) Tj /F1 10 Tf 0 -30 Td (The wall is re-) Tj
0 -12 Td [(built.) -4000 (42)] TJ ET 72 600 200 40 re S 172 600 m 172 640 l S
BT /F1 10 Tf 1 0 0 1 80 615 Tm (Cost) Tj 100 0 Td (7) Tj 0 -580 Td (Page 1) Tj ET`;

const sheetOf = (xml: string): Buffer =>
  xlsxOf({ A: [] }, (part) => part.replace('<sheetData></sheetData>', () => xml));

const document = (name: string, bytes: Uint8Array): Promise<unknown> =>
  readDocument({ name, bytes }, LIMITS);

async function inFile(text: string, read: (path: string) => unknown): Promise<unknown> {
  const folder = mkdtempSync(join(tmpdir(), 'imprimatur-parsers-'));
  try {
    writeFileSync(join(folder, 'file'), text);
    return await read(join(folder, 'file'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [AT, HASH] = ['2027-01-02T10:45:39.698Z', digestOf('{}')];
const ROW = { id: 1, streamId: 'log', seq: 1, ts: AT, type: 'log/opened', metadata: '{}' };
const EVENT = eventLines([{ ...ROW, digest: HASH, mac: 'a', payload: '{}' }]);
const CHECKPOINT = { events: 1, hash: HASH, before: HASH, at: AT, key: 'AAAA', signature: 'AAAA' };
const KINDS = ['brief', 'number', 'boolean', 'list', 'date', 'language'] as const;
const COLUMNS = columnsOf([]);
const CELLS = ['Tides', '1,200.00', '是', 'a、b', '31/01/2026 9:00 am', 'zh-CN'];

const parsers: Omit<Parser, 'refusal'>[] = [
  { name: 'Markdown', sample: MARKDOWN, read: (text) => document('a.md', Buffer.from(text)) },
  {
    name: 'plain text',
    sample: 'Marl\n====\n\nPublished: 2024-03-01\r\n\f\tThe wall rose.\n茶园很大。',
    read: (text) => document('a.txt', Buffer.from(text)),
  },
  { name: 'HTML', sample: HTML, read: (text) => document('a.html', Buffer.from(text)) },
  { name: 'a PDF', sample: PAGE, read: (text) => document('a.pdf', pdfOf([text])) },
  { name: 'a DOCX as a source', sample: WORD_BODY, read: (text) => document('a', docxOf(text)) },
  {
    name: 'a DOCX as a manuscript',
    sample: WORD_BODY,
    read: (text) => readManuscript(docxOf(text), LIMITS),
  },
  {
    name: "MinerU's Markdown",
    sample: '# Marl\n\n![](a.png) <table><tr><td colspan="2">1</td></tr></table>',
    read: (text) => {
      const json = JSON.stringify({ results: { a: { md_content: text } } });
      return readReply({ kind: 'json', bytes: Buffer.from(json), format: 'pdf' }, LIMITS);
    },
  },
  {
    name: "MinerU's list of contents",
    sample: JSON.stringify([
      { type: 'text', page_idx: 0, text: 'Marl', text_level: 1 },
      { type: 'table', page_idx: 2, table_body: '<table><tr><td>1</td></tr></table>' },
    ]),
    read: (text) => {
      const json = JSON.stringify({ results: { a: { content_list: text } } });
      return readReply({ kind: 'json', bytes: Buffer.from(json), format: 'pdf' }, LIMITS);
    },
  },
  {
    name: 'a CSV',
    sample: 'sep=;\r\nPlan\r\nBrief;Length\r\n"Tides; ""high""\nand low";1.200\r\n;\r\n',
    read: (text) => readSheet(Buffer.from(text), SEARCH, LIMITS),
  },
  { name: 'an XLSX', sample: SHEET, read: (text) => readSheet(sheetOf(text), SEARCH, LIMITS) },
  {
    name: "a PDF's objects",
    sample: pdfOf([PAGE]).toString('latin1'),
    read: (text) => document('a.pdf', Buffer.from(text, 'latin1')),
  },
  {
    name: "a DOCX's archive",
    sample: docxOf(WORD_BODY).toString('latin1'),
    read: (text) => readManuscript(Buffer.from(text, 'latin1'), LIMITS),
  },
  {
    name: "an XLSX's archive",
    sample: sheetOf(SHEET).toString('latin1'),
    read: (text) => readSheet(Buffer.from(text, 'latin1'), SEARCH, LIMITS),
  },
  {
    name: "a sheet's heading",
    sample: 'Source 2 text (资料正文)',
    read: (text) => columnCalled(text, COLUMNS),
    longest: 100,
  },
  {
    name: "a sheet's row",
    sample: 'Brief,Source 2 text,Length,Bases,Target\nTides,It rose.,300,"Ports、b1",article',
    async read(text) {
      const sheet = await readSheet(Buffer.from(text), SEARCH, LIMITS);
      const { placed } = layOut(sheet, COLUMNS);
      const names = { pipelines: [], bases: [{ id: 'b1', name: 'Ports' }] };
      return sheet.rows.map((row) => {
        const { values } = valuesIn(row, placed, names);
        const fault = `sources.0.title: is needed; brief: ${row.cells[0]}`;
        return [requestOf(values, new Map()), inSheetWords(fault, values, placed)];
      });
    },
  },
  {
    name: "a document's date",
    sample: 'Published on: March 3rd, 2024\n发布时间：2024年3月3日 09:30',
    read: (text) => [statedDate(text), toDate(text)],
  },
  ...KINDS.map((kind, at) => ({
    name: `a sheet's ${kind} cell`,
    sample: CELLS[at] ?? '',
    read: (text: string) => valueOf(text, kind),
  })),
  {
    name: 'a picture',
    sample:
      '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\0\0\0\0:~\x9bU\0\0\0\nIDATx\x9cc`\0\0\0\x02\0\x01H\xaf\xa4q\0\0\0\0IEND\xaeB`\x82',
    read: (text) => pictureFrom(Buffer.from(text, 'latin1')),
  },
  {
    name: 'a picture in WebP',
    sample: 'RIFF\x1a\0\0\0WEBPVP8L\r\0\0\0/\0\0\0\x10\x07\x10\x11\x11\x88\x88\xfe\x07\0',
    read: (text) => pictureFrom(Buffer.from(text, 'latin1')),
  },
  {
    name: 'a catalogue',
    sample:
      'roles:\n  - &a { id: write, tier: fast }\nskills:\n  - id: kind\n    instructions: |\n      Be kind.\n',
    read: readCatalog,
  },
  {
    name: 'a SKILL.md',
    sample: '---\nname: kind\nallowed-tools: mcp__a__b, c\nmetadata: { label: K }\n---\nBe kind.',
    read: readSkill,
  },
  {
    name: 'an exported log',
    sample: headerLine('0.1.0', AT) + EVENT + endLine(1),
    read: (text) =>
      inFile(text, async (path) => {
        for await (const entries of exportedEntries(path)) entries.length = 0;
      }),
  },
  {
    name: 'kept checkpoints',
    sample: `${JSON.stringify(CHECKPOINT)}\n`.repeat(2),
    read: (text) => inFile(text, readKept),
  },
  {
    name: "a dossier's manifest",
    sample: `# imprimatur dossier, format 1\n${HASH}  events.jsonl\n`,
    read: parseManifest,
  },
  { name: "a dossier's events", sample: EVENT, read: (text) => parseEventLines('a', text, 'log') },
  {
    name: 'an evaluation set',
    sample: '{"id": "a"}\r\n\n{"id": "b"}',
    read: (text) => parseJsonLines('a', text, z.object({ id: z.string() })),
  },
];

/** Files that people give. */
export const FILE_PARSERS: readonly Parser[] = parsers.map((one) => ({ ...one, refusal: Refusal }));
