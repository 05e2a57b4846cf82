import { createRequire } from 'node:module';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';

const DETECTION = {
  // What Chinese and English text is saved as. Any other candidate is one more way to guess wrong.
  includeEncodings: ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'gb18030', 'cp1252'],
  maxBytes: Number.MAX_SAFE_INTEGER,
};

/** A line of GBK scores well above this, and damaged UTF-8 no higher. */
const GUESSWORK = 0.1;

/** The text of a file, without its byte order mark. Throws rather than return mojibake. */
export function decodeText(bytes: Uint8Array): string {
  // On first use, because its tables take a megabyte and most commands read no file.
  const { chardet } = createRequire(import.meta.url)('jschardet') as typeof import('jschardet');
  const { encoding, confidence } = chardet.detect(bytes, DETECTION);
  const text = legacyHookDecode(bytes, encoding ?? 'utf-8');
  if (text.includes('\0') || (bytes.length > 0 && confidence <= GUESSWORK)) {
    throw new Error('It is not a text file, or it is damaged. Save it as plain text in UTF-8.');
  }
  return text;
}
