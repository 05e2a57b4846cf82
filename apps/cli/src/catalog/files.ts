import { CommandBus } from '@nestjs/cqrs';
import { localActor } from '#access';
import {
  Catalog,
  CatalogImport,
  ImportEntries,
  readCatalog,
  readSkill,
  writeCatalog,
} from '#catalog';
import type { Settings } from '#config';
import { refuseLargeFile } from '#documents';
import { parseOrRefuse, Refusal } from '#errors';
import { readTextFile } from '#evaluation';
import { withPlatform } from '#platform';
import { checkDestination, saveWhole } from '../save-whole.js';
import { table, tell } from '../terminal.js';
import type { ExportOptions, ImportOptions } from './commands.js';

export async function save(
  settings: Settings,
  file: string,
  { json, force = false }: ExportOptions,
): Promise<void> {
  await checkDestination(file, force);
  const { shelf } = await withPlatform(settings, (context) => context.get(Catalog).read());
  await saveWhole(file, Buffer.from(writeCatalog(shelf)), force);
  const { scenario, role, skill } = shelf.entries;
  const counts = { scenarios: scenario.size, roles: role.size, skills: skill.size };
  if (json) return console.log(JSON.stringify({ file, ...counts }));
  tell(
    `Saved ${file}. Scenarios: ${counts.scenarios}. Roles: ${counts.roles}. Skills: ${counts.skills}.`,
  );
}

export async function load(
  settings: Settings,
  file: string,
  { json, ...given }: ImportOptions,
): Promise<void> {
  const { text = '', ...options } = parseOrRefuse(CatalogImport, {
    ...given,
    text: await readTextFile(file, refuseLargeFile),
  });
  const isSkill = /\.md$/i.test(file);
  if (isSkill && options.prune)
    throw new Refusal('invalid', '--prune goes with a whole catalogue, not a skill.');
  const entries = isSkill ? { skill: [readSkill(text)] } : readCatalog(text);
  const result = await withPlatform(settings, (context) =>
    context.get(CommandBus).execute(new ImportEntries(entries, options, { actor: localActor() })),
  );
  if (json) return console.log(JSON.stringify(result));
  if (result.items.length === 0) return tell('The catalogue is already as the file has it.');
  const rows = result.items.map(({ kind, id, action, changes }) => [
    kind,
    id,
    action,
    changes.map(({ field }) => field).join(', '),
  ]);
  console.log(table([['KIND', 'ID', 'ACTION', 'FIELDS'], ...rows]));
  tell(result.saved ? 'Tasks that start from now on use these.' : 'Nothing was saved.');
}
