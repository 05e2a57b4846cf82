import type { FileSource } from '#sdk';
import { client } from '../common/client';
import { t } from '../common/language';

const MAX_BYTES = 50_000_000;

/** The server turns the bytes into text, so a file reads the same here as on the command line. */
export async function readSourceFile(file: File, confidential: boolean): Promise<FileSource> {
  if (file.size > MAX_BYTES) {
    throw new Error(t('It is larger than the limit of 50 MB.', '文件超过 50 MB 的上限。'));
  }
  // Read here, because sending a dropped folder would look like a lost connection.
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(t('It cannot be read. Is it a folder?', '无法读取。它是文件夹吗？'));
  });
  if (bytes.byteLength === 0) throw new Error(t('It is empty.', '文件是空的。'));
  return client.readSourceFile(new Blob([bytes]), { name: file.name, confidential });
}
