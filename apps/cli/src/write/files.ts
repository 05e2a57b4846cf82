import { constants } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import { codeOf, messageOf, Refusal } from '#errors';
import { filesIn } from './sources.js';

/** Checked before any work is paid for. */
export async function checkOutput(path: string, sources: readonly string[]): Promise<void> {
  try {
    const present = await stat(path).catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw error;
      return undefined;
    });
    if (present?.isDirectory() || path.endsWith(sep)) throw new Error('It is a folder.');
    for (const source of present ? await filesIn(sources) : []) {
      const { dev, ino } = await stat(source);
      if (present?.dev === dev && present.ino === ino) throw new Error('It is one of the sources.');
    }
    await access(present ? path : dirname(resolve(path)), constants.W_OK);
  } catch (error) {
    throw new Refusal('invalid', `Cannot save the article as ${path}. ${messageOf(error)}`);
  }
}
