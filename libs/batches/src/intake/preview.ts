import { z } from 'zod';
import { Refusal } from '#errors';
import { boundedText, numeral } from '#rest';
import { UnknownColumn } from '../sheet/columns.js';

export const MAX_ROWS = 5000;
export const MAX_CHARACTERS = 10_000_000;

const cell = z.string().max(2000).optional().describe('For rows that leave this column empty.');

export const SheetOptions = z.strictObject({
  sheet: boundedText(100).optional().describe('By default, the first that has briefs.'),
  encoding: boundedText(30).optional().describe('Of a CSV, such as gbk, if it is not detected.'),
  dateOrder: z.enum(['dmy', 'mdy']).optional().describe('How to read a date such as 01/02/2026.'),
  budget: numeral(1, 1e12).optional().describe('The most tokens that all its tasks may take.'),
  round: boundedText(100)
    .optional()
    .describe('Any label. Under a new one, rows that were uploaded before become tasks again.'),
  ignoreUnknown: z.enum(['true', 'false']).optional().describe('Go on without unknown columns.'),
  target: cell,
  language: cell,
  targetLength: cell,
  audience: cell,
  tone: cell,
  articleType: cell,
  constraints: cell,
  knowledgeBases: cell,
  web: cell,
  domains: cell,
  confirmOutline: cell,
  confidential: cell,
  tokenBudget: cell,
});
export type SheetOptions = z.infer<typeof SheetOptions>;

const PreviewRow = z.object({
  row: z.int().describe('Its number in the spreadsheet.'),
  state: z.enum(['new', 'exists', 'repeated', 'invalid']),
  brief: z.string().describe('Its opening.'),
  target: z.string().nullable(),
  taskId: z.string().nullable().describe('The task that it has become, or will.'),
  repeats: z.int().nullable().describe('The earlier row that asks for the very same.'),
  errors: z.array(z.string()),
});
export type PreviewRow = z.infer<typeof PreviewRow>;

export const Preview = z
  .object({
    isValid: z.boolean(),
    sheet: z.string().nullable(),
    otherSheets: z.array(z.string()).describe('They have briefs too, and were not read.'),
    headerRow: z.int(),
    columns: z.array(z.object({ heading: z.string(), field: z.string() })),
    unknownColumns: z.array(UnknownColumn),
    counts: z.object({ new: z.int(), exists: z.int(), repeated: z.int(), invalid: z.int() }),
    rows: z.array(PreviewRow),
  })
  .meta({ id: 'BatchPreview' });
export type Preview = z.infer<typeof Preview>;

const NAMED = 5;

export function describeColumn({ letter, heading, firstRow }: UnknownColumn): string {
  return `${letter} (${heading ? `"${heading}"` : `no heading, filled in row ${firstRow}`})`;
}

/** Its message names the first few faults, and its preview has them all. */
export class InvalidSheet extends Refusal {
  constructor(readonly preview: Preview) {
    super('invalid', `Nothing was created. ${describeFaults(preview)}`);
  }
}

function describeFaults({ rows, unknownColumns }: Preview): string {
  const invalid = rows.filter(({ state }) => state === 'invalid');
  if (invalid.length === 0) {
    const names = unknownColumns.map(describeColumn).join(', ');
    return `Unknown columns: ${names}. Rename or remove them, or set ignoreUnknown.`;
  }
  const named = invalid
    .slice(0, NAMED)
    .map(({ row, errors }) => `Row ${row}: ${errors.join('; ')}`);
  const more = invalid.length > NAMED ? [`and ${invalid.length - NAMED} more rows`] : [];
  return [...named, ...more].join(' | ');
}
