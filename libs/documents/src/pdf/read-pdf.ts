import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { packagePath } from '#config';
import { Refusal } from '#errors';
import { damaged, encrypted } from '../failures.js';
import { tooLarge, type Limits } from '../limits.js';
import type { Extracted } from '../parsed.js';
import { checkCoverage } from './coverage.js';
import { layOut } from './lay-out.js';
import { readPage, type Pdf, type RawPage } from './read-page.js';
import { titleOf } from './title.js';
import { writeMarkdown } from './write-markdown.js';

/** The only thing that pdf.js can load: the character maps that the build copies. */
class CharacterMaps {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    if (kind !== 'cMapUrl') throw new Error('Text needs no fonts or decoders.');
    return new Uint8Array(await readFile(packagePath(`dist/programs/cmaps/${basename(filename)}`)));
  }
}

// Node 20 lacks this, and without it pdf.js silently stops listing what a page draws at the first font.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    value(this: ArrayBuffer, length = this.byteLength): ArrayBuffer {
      const copy = new Uint8Array(length);
      copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)));
      return copy.buffer;
    },
  });
}

// pdf.js reads on past damage, and only its warnings say so. A worker reads one file at a time.
let warned: string[] = [];
console.warn = (warning: unknown): void => void warned.push(String(warning).slice(0, 100));

// A sound file may have an odd command or two.
const isDamaged = (): boolean =>
  warned.some((line) => /getTextContent - ignoring|Invalid stream/.test(line)) ||
  new Set(warned.filter((line) => line.includes('Unknown command'))).size > 4;

const OPTIONS = {
  BinaryDataFactory: CharacterMaps,
  useWorkerFetch: false,
  isEvalSupported: false,
  disableFontFace: true,
  // Pictures are skipped, not decoded.
  maxImageSize: 0,
  verbosity: 1,
};

export async function readPdf(bytes: Uint8Array, limits: Limits): Promise<Extracted> {
  const { pages, broken, embeddedTitle } = await readPages(bytes, limits).catch(
    (error: unknown) => {
      if (error instanceof Refusal) throw error;
      throw (error as Error).name === 'PasswordException' ? encrypted() : damaged('PDF');
    },
  );
  const warnings = checkCoverage(pages, broken);
  const { blocks, join } = layOut(pages);
  return {
    ...writeMarkdown(blocks, join, pages.length),
    title: titleOf(blocks, join, embeddedTitle),
    warnings,
  };
}

async function readPages(
  bytes: Uint8Array,
  limits: Limits,
): Promise<{ pages: RawPage[]; broken: number[]; embeddedTitle: string }> {
  const names = new Map(
    Object.entries((await getResolvedPDFJS()).OPS).map(([name, code]) => [code, name]),
  );
  const pdf: Pdf = await getDocumentProxy(new Uint8Array(bytes), OPTIONS);
  try {
    if (pdf.numPages > limits.pages) {
      throw tooLarge(`It has ${pdf.numPages} pages, and the limit is ${limits.pages}`);
    }
    const pages: RawPage[] = [];
    const broken: number[] = [];
    for (let number = 1; number <= pdf.numPages; number += 1) {
      const page = await pdf.getPage(number);
      warned = [];
      pages.push(await readPage(page, (code) => names.get(code) ?? ''));
      if (isDamaged()) broken.push(number);
      page.cleanup();
    }
    const { Title } = (await pdf.getMetadata()).info as { Title?: unknown };
    return { pages, broken, embeddedTitle: typeof Title === 'string' ? Title : '' };
  } finally {
    await pdf.destroy();
  }
}
