import { randomUUID } from 'node:crypto';
import { constants, rmSync } from 'node:fs';
import { access, lstat, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { codeOf, messageOf, Refusal } from '#errors';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const cannotSave = (path: string, error: unknown): Refusal =>
  new Refusal('invalid', `Cannot save ${path}. ${messageOf(error)}`);

export async function checkDestination(path: string, force: boolean): Promise<void> {
  try {
    const present = await lstat(path).catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw error;
      return undefined;
    });
    if (present?.isDirectory() || path.endsWith(sep)) throw new Error('It is a folder.');
    // Renaming over a link or a device would replace that, not write to it.
    if (present && !present.isFile()) throw new Error('It is not a regular file.');
    if (present && !force) throw new Error('It exists. Add --force to replace it.');
    await access(dirname(resolve(path)), constants.W_OK);
  } catch (error) {
    throw cannotSave(path, error);
  }
}

/** The file appears whole or not at all. */
export async function saveWhole(
  path: string,
  content: Buffer | AsyncIterable<Buffer>,
  force: boolean,
): Promise<void> {
  const scratch = join(dirname(path), `.imprimatur-${randomUUID()}.partial`);
  const abandon = (signal: NodeJS.Signals): void => {
    rmSync(scratch, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    await writeFile(scratch, content, { flag: 'wx', mode: 0o600, flush: true });
    // A long export gives something else time to take the name.
    await checkDestination(path, force);
    await rename(scratch, path);
  } catch (error) {
    await rm(scratch, { force: true });
    throw (error as NodeJS.ErrnoException).syscall ? cannotSave(path, error) : error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, abandon);
  }
}
