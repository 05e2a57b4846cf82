import { configure, Uint8ArrayReader, ZipReader, type FileEntry } from '@zip.js/zip.js';
import { megabytes, tooLarge } from './limits.js';

configure({ useWebWorkers: false });

export async function filesIn(archive: Uint8Array): Promise<FileEntry[]> {
  const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(archive))).getEntries();
  return entries.filter((entry) => !entry.directory);
}

/** Counts the bytes as they come, because the sizes that an archive declares may be false. */
export async function unpack(files: readonly FileEntry[], limit: number): Promise<Buffer[]> {
  let size = 0;
  const assertWithinLimit = (): void => {
    if (size > limit) throw tooLarge(`It unpacks to more than the limit of ${megabytes(limit)}`);
  };
  const contents: Buffer[] = [];
  for (const file of files) {
    const chunks: Uint8Array[] = [];
    const write = (chunk: Uint8Array): void => {
      size += chunk.length;
      assertWithinLimit();
      chunks.push(chunk);
    };
    // On Node 24, closing the failed stream throws an error of its own in place of ours.
    await file.getData(new WritableStream({ write })).finally(assertWithinLimit);
    contents.push(Buffer.concat(chunks));
  }
  return contents;
}
