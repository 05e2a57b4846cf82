import { BatchCommands, CsvLanguage, describeColumn, Intake, InvalidSheet } from '#batches';
import { SheetOptions, templateOf, type Preview } from '#batches';
import type { Settings } from '#config';
import { Pipelines } from '#engine';
import { parseOrRefuse } from '#errors';
import { withPlatform } from '#platform';
import { bytesOf } from '../exchange/files.js';
import { openingOf } from '../listing.js';
import { checkDestination, saveWhole } from '../save-whole.js';
import { printable, table, tell } from '../terminal.js';
import type { TemplateOptions, UploadOptions } from './commands.js';
import { caller, withBatches } from './manage.js';

export async function saveTemplate(
  settings: Settings,
  file: string,
  { json, language, force = false }: TemplateOptions,
): Promise<void> {
  const wanted = parseOrRefuse(CsvLanguage, language);
  await checkDestination(file, force);
  const pipelines = await withPlatform(settings, (context) => context.get(Pipelines).all());
  await saveWhole(file, Buffer.from(templateOf(pipelines, wanted)), force);
  console.log(json ? JSON.stringify({ file }) : printable(`Saved ${file}`));
}

export async function preview(
  settings: Settings,
  file: string,
  options: UploadOptions,
): Promise<void> {
  const [asked, bytes] = [sheetOptions(options), await bytesOf(file)];
  const { preview: found } = await withPlatform(settings, (context) =>
    context.get(Intake).examine(bytes, asked, caller),
  );
  if (!found.isValid) process.exitCode = 1;
  if (options.json) return console.log(JSON.stringify(found));
  const rows = found.rows.map(({ row, state, target, brief }) => [
    row,
    state,
    openingOf(target ?? '-'),
    openingOf(brief),
  ]);
  console.log(table([['ROW', 'STATE', 'TARGET', 'BRIEF'], ...rows]));
  report(found, options);
}

export async function create(
  settings: Settings,
  file: string,
  options: UploadOptions,
): Promise<void> {
  const [asked, bytes] = [sheetOptions(options), await bytesOf(file)];
  const created = await withBatches(settings, (context) =>
    context.get(BatchCommands).create(bytes, asked, caller),
  ).catch((error: unknown) =>
    error instanceof InvalidSheet ? { batch: null, preview: error.preview } : Promise.reject(error),
  );
  const { batch, preview: found } = created;
  if (!found.isValid || batch?.missedRows.length) process.exitCode = 1;
  if (options.json) return console.log(JSON.stringify(created));
  report(found, options);
  if (!batch) return tell('Nothing was created.');
  if (batch.missedRows.length > 0) {
    tell(`Refused since the check: rows ${batch.missedRows.join(', ')}. A preview says why.`);
  }
  console.log(batch.id);
  tell(`"imprimatur serve" runs its tasks. For progress: imprimatur batch show ${batch.id}`);
}

function sheetOptions({ json: _json, base, length, ...rest }: UploadOptions): SheetOptions {
  const given = { ...rest, knowledgeBases: base?.join('\n'), targetLength: length };
  const texts = Object.entries(given).map(([name, value]) => [name, value?.toString()]);
  return parseOrRefuse(SheetOptions, Object.fromEntries(texts));
}

function report(found: Preview, { ignoreUnknown }: UploadOptions): void {
  const { sheet, otherSheets, unknownColumns, counts, rows } = found;
  for (const { row, errors } of rows) for (const error of errors) tell(`Row ${row}: ${error}`);
  if (otherSheets.length > 0) {
    tell(`Read the sheet "${sheet}". For ${otherSheets.join(' or ')}, add --sheet.`);
  }
  if (unknownColumns.length > 0) {
    const remedy = ignoreUnknown ? 'They are left out.' : 'Rename them, or add --ignore-unknown.';
    tell(`Unknown columns: ${unknownColumns.map(describeColumn).join(', ')}. ${remedy}`);
  }
  const { exists, repeated, invalid } = counts;
  tell(
    `Rows: ${counts.new} new, ${exists} uploaded before, ${repeated} repeated, ${invalid} invalid.`,
  );
  if (exists > 0) tell('To make tasks of the old rows again, add --round with a new label.');
}
