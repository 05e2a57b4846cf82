import { mkdir, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Channel, Parcel } from '#engine';
import { codeOf } from '#errors';
import { picturePath } from '#tasks';

const FOLDER = 'published';
const EXTENSIONS = { markdown: 'md', html: 'html', json: 'json' } as const;

/** Writes `DATA_DIR/published/<task id>.md`, after its pictures. Each appears whole or not at all. */
export function fileChannel(dataDir: string): Channel {
  return {
    name: 'file',
    formats: ['markdown', 'html'],
    html: 'page',
    async deliver({ taskId, text, format = 'markdown', attachments, attempt }: Parcel) {
      const location = `${FOLDER}/${taskId}.${EXTENSIONS[format]}`;
      for (const { name, bytes } of attachments) {
        // Several tasks can hold one picture.
        await put(dataDir, `${FOLDER}/${picturePath(name)}`, bytes, `.${taskId}`, attempt);
      }
      await put(dataDir, location, Buffer.from(text), '', attempt);
      return { location };
    },
  };
}

async function put(
  dataDir: string,
  location: string,
  bytes: Buffer,
  writer: string,
  attempt: number,
): Promise<void> {
  const path = join(dataDir, location);
  const folder = dirname(path);
  const scratch = (n: number): string => join(folder, `.${basename(path)}${writer}.${n}.tmp`);
  await mkdir(folder, { recursive: true });
  for (let n = 1; n < attempt; n++) await rm(scratch(n), { force: true });

  const present = await readIfPresent(path);
  if (present === undefined) await writeWhole(path, scratch(attempt), bytes);
  else if (!present.equals(bytes)) throw new Error(`${location} exists, with other contents`);
  await syncFolder(folder);
}

function readIfPresent(path: string): Promise<Buffer | undefined> {
  return readFile(path).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error;
    return undefined;
  });
}

async function writeWhole(path: string, scratch: string, bytes: Buffer): Promise<void> {
  try {
    await writeFile(scratch, bytes, { flush: true });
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
