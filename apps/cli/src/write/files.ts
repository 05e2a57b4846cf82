import { constants } from 'node:fs';
import { access, readFile, stat } from 'node:fs/promises';
import { basename, dirname, resolve, sep } from 'node:path';
import { codeOf, messageOf, Refusal } from '#errors';
import { decodeText } from '#text';
import { MAX_SOURCE_FILE_BYTES } from '#writing';

/** Only the file's name goes into the task, since it is published as the source's title. */
export async function readSource(path: string): Promise<{ title: string; text: string }> {
  try {
    const file = await stat(path);
    if (file.isDirectory()) throw new Error('It is a folder. Name the files in it.');
    if (file.size > MAX_SOURCE_FILE_BYTES) throw new Error('It is larger than the limit of 8 MB.');
    return { title: basename(path), text: decodeText(await readFile(path)) };
  } catch (error) {
    throw new Refusal('invalid', `Cannot use ${path} as a source. ${messageOf(error)}`);
  }
}

/** Checked before any work is paid for. */
export async function checkOutput(path: string, sources: readonly string[]): Promise<void> {
  try {
    const present = await stat(path).catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw error;
      return undefined;
    });
    if (present?.isDirectory() || path.endsWith(sep)) throw new Error('It is a folder.');
    for (const source of sources) {
      const { dev, ino } = await stat(source);
      if (present?.dev === dev && present.ino === ino) throw new Error('It is one of the sources.');
    }
    await access(present ? path : dirname(resolve(path)), constants.W_OK);
  } catch (error) {
    throw new Refusal('invalid', `Cannot save the article as ${path}. ${messageOf(error)}`);
  }
}
