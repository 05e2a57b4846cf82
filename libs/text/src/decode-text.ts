import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

// Left out: encodings made of ASCII bytes, such as UTF-7, for which valid UTF-8 can be mistaken.
const ENCODINGS = [
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['gb18030', 'big5hkscs', 'cp932', 'cp949', 'windows-1251', 'windows-1252'],
];

/** The text of a file, without its byte order mark. Throws if the file is not text. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding, mimeType } = chardet.detect(bytes, { includeEncodings: ENCODINGS });
  if (encoding === null) throw new Error(`The file is not text (${mimeType}).`);
  return iconv.decode(bytes, encoding);
}
