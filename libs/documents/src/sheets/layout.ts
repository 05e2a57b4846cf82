import { basename } from 'node:path/posix';
import { countOf } from '#text';
import { byAttribute, parseXml, within } from '../word/xml.js';

/** Cells of one column that are shown as one. The places count from 0. */
export interface Merge {
  readonly column: number;
  readonly firstRow: number;
  readonly lastRow: number;
}

/** What a person sees of a sheet, and the library does not report. */
export interface Layout {
  readonly isHidden: boolean;
  readonly merges: readonly Merge[];
  /** As saved, with those that are only formatted. */
  readonly rowCount: number;
}

export const WORKBOOK = 'xl/workbook.xml';
export const ROW = /<(?:\w{1,20}:)?row[\s>]/g;

/** A is 0. */
export const columnOf = (letters: string): number =>
  Buffer.from(letters).reduce((sum, code) => sum * 26 + code - 64, 0) - 1;

/** Of each sheet, in the workbook's order. */
export function layoutsIn(parts: ReadonlyMap<string, Buffer>): Layout[] {
  const all = (part: string, name: string) =>
    within(parseXml(parts.get(part) ?? Buffer.alloc(0), 'XLSX file'), name);
  const relations = byAttribute(all('xl/_rels/workbook.xml.rels', 'Relationship'), 'Id');
  return all(WORKBOOK, 'sheet').map(({ attributes: { id, state = 'visible' } }) => {
    const file = basename(relations.get(id)?.attributes['Target'] ?? '');
    const xml = parts.get(`xl/worksheets/${file}`)?.toString() ?? '';
    return {
      isHidden: state !== 'visible',
      merges: mergesIn(xml),
      rowCount: countOf(ROW, xml, Infinity),
    };
  });
}

/** A sheet can be too large to parse as a tree. */
function mergesIn(xml: string): Merge[] {
  const ranges = xml.matchAll(/<(?:\w{1,20}:)?mergeCell ref="([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)"/g);
  return Array.from(ranges, ([, letters = '', first, last]) => ({
    column: columnOf(letters),
    firstRow: Number(first) - 1,
    lastRow: Number(last) - 1,
  }));
}
