import { execFileSync } from 'node:child_process';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from '@jest/globals';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { docxOf } from '../../../test/support/office.js';
import { fixture, parsers } from '../../../test/support/documents.js';
import { pdfOf, SCAN, textAt } from '../../../test/support/pdf.js';
import { MAX_FILE_BYTES, type DocumentParser, type Parsed } from './index.js';

async function zipOf(name: string, text: string): Promise<Uint8Array> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  await zip.add(name, new TextReader(text));
  return zip.close();
}

const TEXT = textAt(70, 400, 'The wall held.');
const OLD_OFFICE = Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.alloc(600)]);
const LOCK = `/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(${'o'.repeat(32)})/U(${'u'.repeat(32)})>>`;
const SHEET =
  '<Types><Override ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>';

describe('A file that cannot be used', () => {
  const make = parsers();
  const parser = make({}, { pages: 5, unpackedBytes: 100_000, characters: 1000 });
  const read = (
    bytes: Uint8Array,
    by: DocumentParser = parser,
    signal?: AbortSignal,
  ): Promise<Parsed> => by.parse({ bytes, name: 'report.pdf' }, { signal });
  const refusal = (kind: string, cause: RegExp): Record<string, unknown> => ({
    kind,
    message: expect.stringMatching(cause),
  });

  it.each<[string, () => Uint8Array | Promise<Uint8Array>, RegExp]>([
    ['a scan', () => pdfOf([SCAN + textAt(70, 820, 'Scanned by an app')]), /a scan.*OCR/],
    ['mostly a scan', () => pdfOf([TEXT, SCAN, SCAN]), /2 of its 3 pages \(2, 3\).*OCR/],
    ['an encrypted PDF', () => pdfOf([TEXT], LOCK), /encrypted.*without the password/],
    [
      'an encrypted DOCX',
      () => Buffer.concat([OLD_OFFICE, Buffer.from('EncryptedPackage', 'utf16le')]),
      /encrypted/,
    ],
    ['half a PDF', () => fixture('survey-en.pdf').subarray(0, 9000), /damaged.*PDF.*again/],
    ['a PDF with a broken page', () => pdfOf([Buffer.from('not deflated')]), /damaged/],
    ['half a DOCX', () => fixture('survey-zh.docx').subarray(0, 5000), /damaged.*DOCX/],
    ['text with a NUL', () => Buffer.from('The wall is high.\0\n'), /holds NUL bytes/],
    ['a .doc', () => OLD_OFFICE, /old Office file.*Save it as DOCX/],
    ['a spreadsheet', () => zipOf('[Content_Types].xml', SHEET), /spreadsheet.*Save it as/],
    ['an archive', () => zipOf('notes.txt', 'Text.'), /an archive.*Unpack/],
    [
      'an image',
      () => Buffer.from('ffd8ffe000104a46494600010100000100010000', 'hex'),
      /image.*OCR/,
    ],
    ['RTF', () => Buffer.from('{\\rtf1 Text.}'), /RTF.*Save it as/],
    ['an empty file', () => Buffer.alloc(0), /no text/],
    ['a blank PDF', () => pdfOf(['']), /no text/],
    [
      'a page drawn by a script',
      () => Buffer.from('<html><script>draw()</script>'),
      /print it to PDF/,
    ],
  ])('is refused with its remedy: %s', async (_, bytes, cause) => {
    await expect(read(await bytes())).rejects.toMatchObject(refusal('invalid', cause));
  });

  it.each<[RegExp, () => Uint8Array | Promise<Uint8Array>]>([
    [/limit of 50 MB/, () => Buffer.alloc(MAX_FILE_BYTES + 1)],
    [/6 pages, and the limit is 5/, () => pdfOf(Array<string>(6).fill(TEXT))],
    [/unpacks to more than/, () => zipOf('word/document.xml', ' '.repeat(200_000))],
    [/1,000 characters/, () => Buffer.from('Text. '.repeat(200))],
  ])('is refused over a limit: %s', async (cause, bytes) => {
    await expect(read(await bytes())).rejects.toMatchObject(refusal('too_large', cause));
  });

  it('is measured by its text, and not by its markup', async () => {
    const filler = 'a'.repeat(2000);
    const page = `<html><script>${filler}</script><!-- ${filler} --><p id="${filler}">It rose.`;
    const word = docxOf(`<w:p w:rsidR="${filler}"><w:r><w:t>It rose.</w:t></w:r></w:p>`);
    expect((await read(Buffer.from(page))).text).toBe('It rose.');
    expect((await read(word)).text).toBe('It rose.');
  });

  it('is stopped when it takes too much memory, and the next file is read', async () => {
    const small = make({ PARSER_MEMORY_MB: '200', PARSER_WORKERS: '1' });
    const bomb = pdfOf([deflateSync(Buffer.alloc(200_000_000, ' '), { level: 1 })]);
    const [first, second] = await Promise.allSettled([
      read(bomb, small),
      read(Buffer.from('Text.'), small),
    ]);
    expect(first).toMatchObject({ reason: refusal('too_large', /200 MB of memory/) });
    expect(second).toMatchObject({ value: { text: 'Text.' } });
  });

  it('is stopped when it takes too long, or is no longer wanted', async () => {
    await expect(read(pdfOf([TEXT]), make({ PARSER_TIMEOUT_MS: '1' }))).rejects.toMatchObject(
      refusal('too_large', /takes longer than/),
    );
    const caller = new AbortController();
    const reading = read(pdfOf([TEXT]), parser, caller.signal);
    caller.abort(new Error('Not wanted.'));
    await expect(reading).rejects.toThrow('Not wanted.');
    expect((await read(Buffer.from('Text.'))).text).toBe('Text.');
  });

  it('can be tried again after its worker was killed, and workers are used again', async () => {
    const one = make({ PARSER_WORKERS: '1', PARSER_MEMORY_MB: '777' });
    const workers = (): string =>
      execFileSync('pgrep', ['-P', String(process.pid), '-f', 'parser.js 777'])
        .toString()
        .trim();
    await Promise.all([1, 2, 3].map(() => read(Buffer.from('Text.'), one)));
    const id = workers();
    expect(id).toMatch(/^\d+$/);

    process.kill(Number(id), 'SIGKILL');
    await expect(read(Buffer.from('Text.'), one)).rejects.toMatchObject(
      refusal('unavailable', /SIGKILL.*Try again/),
    );
    expect((await read(Buffer.from('Text.'), one)).text).toBe('Text.');
    expect(workers()).not.toBe(id);
  });
});
