import { stringify } from 'csv-stringify/sync';
import type { Batch } from '#sdk';
import { eventually } from './eventually.js';
import { harbourTask } from './sources.js';
import type { Server } from './world.js';
import { rezipped } from './zip.js';

type Rows = readonly (readonly string[])[];

export const csvOf = (rows: Rows, delimiter = ','): string => stringify([...rows], { delimiter });

/** A header, and a row for each brief that the stand-in can write. */
export function briefRows(topic: string, count: number): string[][] {
  const [source] = harbourTask().sources ?? [];
  return [
    ['Brief', 'Source title', 'Source text', 'Confirm outline'],
    ...Array.from({ length: count }, (_, i) => [
      `The rebuilding of Marl harbour, ${topic} ${i + 1}`,
      source?.title ?? '',
      source?.text ?? '',
      'no',
    ]),
  ];
}

export const briefs = (topic: string, count: number): Blob =>
  new Blob([csvOf(briefRows(topic, count))]);

export function batchIn(server: Server, id: string, state: Batch['state']): Promise<Batch> {
  return eventually(`${id} to be ${state}`, async () => {
    const batch = await server.client.batches.get(id);
    return batch.state === state && batch;
  });
}

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A workbook. A cell that starts with `<c` is taken as XML, and is given its address. */
export function xlsxOf(
  sheets: Readonly<Record<string, Rows>>,
  edit = (xml: string): string => xml,
): Buffer<ArrayBuffer> {
  const each = (write: (name: string, n: number) => string): string =>
    Object.keys(sheets)
      .map((name, i) => write(name, i + 1))
      .join('');
  const parts = {
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each(
      (name, n) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_, n) =>
        `<Relationship Id="r${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
    )}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, i) => [`xl/worksheets/sheet${i + 1}.xml`, sheetXml(rows)]),
    ),
  };
  return Buffer.from(
    rezipped(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(edit(xml))])),
  );
}

function sheetXml(rows: Rows): string {
  const xml = rows.map((cells, at) => {
    const written = cells.map((cell, column) => {
      const text = cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      const whole = cell.startsWith('<c') ? cell : `<c t="inlineStr"><is><t>${text}</t></is></c>`;
      return cell && whole.replace('<c', `<c r="${String.fromCharCode(65 + column)}${at + 1}"`);
    });
    return cells.length === 0 ? '' : `<row r="${at + 1}">${written.join('')}</row>`;
  });
  return `<worksheet ${MAIN}><sheetData>${xml.join('')}</sheetData></worksheet>`;
}
