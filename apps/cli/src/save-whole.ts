import { constants } from 'node:fs';
import { access, lstat } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import { WholeFile } from '#audit';
import { codeOf, messageOf, Refusal } from '#errors';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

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
    throw new Refusal('invalid', `Cannot save ${path}. ${messageOf(error)}`);
  }
}

/** The file appears whole or not at all. */
export async function saveWhole(
  path: string,
  content: Buffer | AsyncIterable<Buffer | string>,
  force: boolean,
): Promise<void> {
  const file = new WholeFile(path);
  const abandon = (signal: NodeJS.Signals): void => {
    file.discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    await file.write(content);
    // A long export gives something else time to take the name.
    await checkDestination(path, force);
    await file.publish();
  } finally {
    file.discard();
    for (const signal of SIGNALS) process.off(signal, abandon);
  }
}
