import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';

const DETECTION = {
  encodingEra: chardet.EncodingEra.MODERN_WEB,
  // These are made of ASCII bytes, so valid UTF-8 could be mistaken for them.
  excludeEncodings: [
    'utf-7',
    'hz-gb-2312',
    'iso-2022-kr',
    'iso2022-jp-2',
    'iso2022-jp-2004',
    'iso2022-jp-ext',
  ],
};

// A line of GBK scores above this, and damaged Chinese UTF-8 far below it.
const LEAST_CONFIDENCE = 0.1;
// What a decoder leaves for bytes it cannot read, and what UTF-8 looks like as Windows-1252.
const DAMAGE = /\ufffd|â€|Ã[\u00a0-\u00bf]/;

/** The text of a file, without its byte order mark. Throws rather than return mojibake. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding, confidence, mimeType } = chardet.detect(bytes, {
    ...DETECTION,
    maxBytes: bytes.length + 1,
  });
  // The detector names no encoding for text that starts like a binary format, as "BMW" does.
  const text = decode(bytes, encoding ?? 'utf-8');
  const isDamaged = !isUtf8(bytes) && (confidence < LEAST_CONFIDENCE || DAMAGE.test(text));

  if (mimeType === 'application/pdf' || text.includes('\0') || (isDamaged && !encoding)) {
    throw new Error(
      `The file is binary (${mimeType}), not text. Export it as plain text or Markdown.`,
    );
  }
  if (isDamaged)
    throw new Error('The file is damaged, or its encoding is unclear. Save it as UTF-8.');
  return text;
}

function decode(bytes: Uint8Array, encoding: string): string {
  try {
    return legacyHookDecode(bytes, encoding);
  } catch (cause) {
    throw new Error(`The file seems to be ${encoding}, which is not supported. Save it as UTF-8.`, {
      cause,
    });
  }
}
