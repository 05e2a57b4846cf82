import { extname } from 'node:path';
import { fileTypeFromBuffer } from 'file-type';
import { Refusal } from '#errors';
import { decodeText } from '#text';
import { encrypted, NeedsOcr, unsupported } from './failures.js';
import type { DocumentFile } from './parsed.js';

export type Sniffed =
  { format: 'pdf' | 'docx' } | { format: 'html' | 'markdown' | 'text'; text: string };

const FORMATS = 'Use PDF, DOCX, HTML, Markdown or text.';
const RESAVE = 'Save it as DOCX or PDF.';

/** What a file is, by its bytes. Its name and media type only tell one kind of text from another. */
export async function sniff(file: DocumentFile): Promise<Sniffed> {
  const bytes = Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
  // Readers allow something before the header, and some servers put it there.
  if (/%PDF-\d\.\d[^]*\d+ \d+ obj|^%PDF-/.test(bytes.toString('latin1', 0, 1024))) {
    return { format: 'pdf' };
  }
  // Many signatures are two or three letters that a sentence may start with.
  const mayBeText = !bytes.subarray(0, 4096).includes('\0\0\0');
  const text = mayBeText ? textOf(bytes) : null;
  if (text !== null) return { format: kindOfText(text, file), text };
  refuseOldOffice(bytes, RESAVE);

  const { ext, mime } = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {};
  if (ext === undefined) {
    // An editor does not show them, so such a file can look like plain text.
    const clue = bytes.includes(0) ? ': it holds NUL bytes' : '';
    throw new Refusal('invalid', `It is not a text file, or it is damaged${clue}. ${FORMATS}`);
  }
  // Only its list of parts can tell whether a plain ZIP is a DOCX.
  if (['docx', 'docm', 'dotx', 'dotm', 'zip'].includes(ext)) return { format: 'docx' };
  if (['xlsx', 'xlsm', 'ods'].includes(ext)) {
    throw unsupported(`a spreadsheet (.${ext})`, 'Save it as PDF or HTML.');
  }
  if (['pptx', 'odp'].includes(ext)) throw unsupported(`a slide deck (.${ext})`, 'Save it as PDF.');
  if (ext === 'odt') throw unsupported('an OpenDocument file (.odt)', RESAVE);
  if (mime?.startsWith('image/')) throw new NeedsOcr(`It is an image (.${ext}).`, ext);
  throw unsupported(`a .${ext} file`, FORMATS);
}

export function refuseOldOffice(bytes: Buffer, remedy: string): void {
  if (bytes.toString('hex', 0, 4) !== 'd0cf11e0') return;
  // Office wraps an encrypted DOCX or XLSX in its old format.
  if (bytes.includes(Buffer.from('EncryptedPackage', 'utf16le'))) throw encrypted();
  throw unsupported('an old Office file (.doc, .xls, .ppt or .wps)', remedy);
}

function textOf(bytes: Buffer): string | null {
  try {
    return decodeText(bytes);
  } catch {
    return null;
  }
}

function kindOfText(
  text: string,
  { name, contentType }: DocumentFile,
): 'html' | 'markdown' | 'text' {
  const head = text.slice(0, 20_000).trimStart();
  if (head.startsWith('{\\rtf')) throw unsupported('an RTF file', RESAVE);
  if (/^(?:From|MIME-Version):[^]*multipart\/related/i.test(head)) {
    throw unsupported('a web archive (.mht)', 'Save the page as HTML or PDF.');
  }
  if (/^(?:<\?xml[^]*?)?<svg\b/.test(head) && !/<html\b/i.test(head)) {
    throw unsupported('a drawing (.svg)', FORMATS);
  }

  const ending = extname(name).toLowerCase();
  const isMarkdown = /^\.(?:md|markdown)$/.test(ending) || /^#{1,6} \S/m.test(head);
  const isCalledHtml = /^\.[sx]?html?$/.test(ending) || /html/i.test(contentType ?? '');
  const isPage = /^(?:<[?!][^>]*>\s*)*<(?:!doctype html|html|head|body)\b/i.test(head);
  // Markdown may open with a tag too.
  const isFragment = /<(?:p|div|h[1-6]|table|article|br|li|html|body|script)\b[^<>]*>/i.test(head);
  if (isPage || (isFragment && (isCalledHtml || (head.startsWith('<') && !isMarkdown)))) {
    return 'html';
  }
  return isMarkdown ? 'markdown' : 'text';
}
