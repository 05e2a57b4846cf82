import { QueryBus } from '@nestjs/cqrs';
import * as blueprint from '#blueprint';
import type { Settings } from '#config';
import { parseOrRefuse, Refusal } from '#errors';
import { withPlatform } from '#platform';
import { TaskStreams } from '#task-api';
import { ExportOptions, ExportTask, FORMATS } from '#writing';
import { checkDestination, saveWhole } from '../save-whole.js';
import { printable } from '../terminal.js';
import type { SaveOptions } from './commands.js';

/** The format with the longest ending that the file's name has, since `.schema.json` is one. */
function impliedBy(
  out: string | undefined,
  formats: Readonly<Record<string, { extension: string }>>,
): string | undefined {
  return Object.entries(formats)
    .filter(([, { extension }]) => out?.toLowerCase().endsWith(`.${extension}`))
    .sort(([, a], [, b]) => b.extension.length - a.extension.length)[0]?.[0];
}

export async function saveExport(
  settings: Settings,
  taskId: string,
  { json, out, force = false, format, entity, package: version }: SaveOptions,
): Promise<void> {
  const { name, bytes, isDraft, options } = await withPlatform(settings, async (context) => {
    if ((await context.get(TaskStreams).targetOf(taskId)) === blueprint.BLUEPRINT) {
      const asked = { format: format ?? impliedBy(out, blueprint.FORMATS), entity, version };
      const chosen = parseOrRefuse(blueprint.ExportOptions, asked);
      const { task } = await context.get(blueprint.Blueprints).read(taskId);
      return { ...blueprint.exportBlueprint(taskId, task, chosen), options: chosen };
    }
    if ((entity ?? version) !== undefined) {
      throw new Refusal('invalid', '--entity and --package are for a blueprint.');
    }
    const chosen = parseOrRefuse(ExportOptions, { format: format ?? impliedBy(out, FORMATS) });
    return {
      ...(await context.get(QueryBus).execute(new ExportTask(taskId, chosen))),
      options: chosen,
    };
  });
  const file = out ?? name;
  await checkDestination(file, force);
  await saveWhole(file, bytes, force);
  if (json) return console.log(JSON.stringify({ file, ...options, draft: isDraft }));
  console.log(printable(`Saved ${file}, ${isDraft ? 'marked as a draft' : 'as it was approved'}.`));
}
