import { mkdir, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Channel, Parcel } from '#engine';
import { codeOf } from '#errors';

const FOLDER = 'published';

/** Writes `DATA_DIR/published/<task id>.md`. The file appears whole or not at all. */
export function fileChannel(dataDir: string): Channel {
  const folder = join(dataDir, FOLDER);
  return {
    name: 'file',
    async deliver({ taskId, text, attempt }: Parcel): Promise<string> {
      const name = `${taskId}.md`;
      const path = join(folder, name);
      const scratch = (n: number): string => join(folder, `.${name}.${n}.tmp`);
      await mkdir(folder, { recursive: true });
      for (let n = 1; n < attempt; n++) await rm(scratch(n), { force: true });

      const present = await readIfPresent(path);
      if (present === undefined) await writeWhole(path, scratch(attempt), text);
      else if (present !== text) throw new Error(`${FOLDER}/${name} exists, with other contents`);
      await syncFolder(folder);
      return `${FOLDER}/${name}`;
    },
  };
}

function readIfPresent(path: string): Promise<string | undefined> {
  return readFile(path, 'utf8').catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error;
    return undefined;
  });
}

async function writeWhole(path: string, scratch: string, text: string): Promise<void> {
  try {
    await writeFile(scratch, text, { flush: true });
    await rename(scratch, path);
  } catch (error) {
    await rm(scratch, { force: true });
    throw error;
  }
}

// So that a power cut cannot undo a logged receipt. Windows and some mounts cannot do this, and the
// file is published by now, so a failure here must not be reported as a failed delivery.
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}
