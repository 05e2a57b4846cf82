import type { Settings } from '#config';
import { dossierName, DossierOptions, Dossiers } from '#dossier';
import { registerName, RegisterRange, Registers } from '#dossier';
import { parseOrRefuse } from '#errors';
import { withPlatform } from '#platform';
import { Projections } from '#projections';
import { printable } from '../terminal.js';
import type { ExportOptions } from './commands.js';
import { checkDestination, saveWhole } from '../save-whole.js';

export async function saveDossier(
  settings: Settings,
  taskId: string,
  { json, out, force = false, ...rest }: ExportOptions,
): Promise<void> {
  const options = parseOrRefuse(DossierOptions, rest);
  const { archive, record, signer } = await withPlatform(settings, (context) =>
    context.get(Dossiers).of(taskId, options),
  );
  const file = out ?? dossierName(taskId);
  await checkDestination(file, force);
  await saveWhole(file, archive, force);
  const { status, version } = record.task;
  if (json) return console.log(JSON.stringify({ file, signer, taskId, status, version }));
  announce(file, `task ${taskId}, ${status}. Unzip it and open report.html.`, signer);
}

export async function saveRegister(
  settings: Settings,
  { json, out, force = false, ...rest }: ExportOptions,
): Promise<void> {
  const range = parseOrRefuse(RegisterRange, rest);
  const file = out ?? registerName(range);
  await checkDestination(file, force);
  const { listing, signer } = await withPlatform(settings, async (context) => {
    // No server may have been keeping the table current, and a person would rather wait.
    await context.get(Projections).catchUp();
    const register = await context.get(Registers).of(range);
    async function* withProgress(): AsyncGenerator<Buffer> {
      for await (const piece of register.archive) {
        const done = register.listing.items.length;
        if (process.stderr.isTTY) process.stderr.write(`${done} of ${register.size}\r`);
        yield piece;
      }
    }
    await saveWhole(file, withProgress(), force);
    return register;
  });
  const { items, from, to, timeZone, start, end } = listing;
  const counts = { publications: items.length, erased: items.filter((one) => one.erased).length };
  if (json) return console.log(JSON.stringify({ file, signer, start, end, ...counts }));
  const found = `${counts.publications} published, of which ${counts.erased} erased`;
  announce(file, `${from} to ${to} (${timeZone}), ${found}.`, signer);
}

function announce(file: string, what: string, signer: string): void {
  console.log(printable(`Saved ${file}: ${what}\nSigner: ${signer}`));
}
