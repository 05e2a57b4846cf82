import type { NewSource } from '#sdk';
import { client } from '../common/client';
import { t } from '../common/language';

const MAX_BYTES = 8_000_000;

/** The server turns the bytes into text, so a file reads the same here as on the command line. */
export async function readSourceFile(file: File): Promise<NewSource> {
  if (file.size > MAX_BYTES) {
    throw new Error(t('It is larger than the limit of 8 MB.', '文件超过 8 MB 的上限。'));
  }
  const url = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () =>
      reject(new Error(t('It cannot be read. Is it a folder?', '无法读取。它是文件夹吗？')));
    reader.readAsDataURL(file);
  });
  const { text } = await client.readSourceFile(url.split(';base64,')[1] ?? '');
  if (text.trim() === '') throw new Error(t('It is empty.', '文件是空的。'));
  return { title: file.name, text };
}
