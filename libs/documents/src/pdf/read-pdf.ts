import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { packagePath } from '#config';
import { Refusal } from '#errors';
import { damaged, encrypted, NeedsOcr } from '../failures.js';
import { tooLarge, type Limits } from '../limits.js';
import type { Extracted } from '../parsed.js';
import { layOut, type Block } from './lay-out.js';
import { readPage, type Pdf, type RawPage } from './read-page.js';
import { joinLines, type Join } from './words.js';
import { writeMarkdown } from './write-markdown.js';

/** The only thing that pdf.js can load: the character maps that the build copies. */
class CharacterMaps {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    if (kind !== 'cMapUrl') throw new Error('Text needs no fonts or decoders.');
    return new Uint8Array(await readFile(packagePath(`dist/programs/cmaps/${basename(filename)}`)));
  }
}

const OPTIONS = {
  BinaryDataFactory: CharacterMaps,
  useWorkerFetch: false,
  isEvalSupported: false,
  disableFontFace: true,
  // Pictures are skipped, not decoded.
  maxImageSize: 0,
  verbosity: 0,
};

/** With this share of its pages unread, a file is refused. With fewer, it carries a warning. */
const TOO_MANY_UNREAD = 1 / 3;

export async function readPdf(bytes: Uint8Array, limits: Limits): Promise<Extracted> {
  const { pages, embeddedTitle } = await readPages(bytes, limits).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    throw (error as Error).name === 'PasswordException' ? encrypted() : damaged('PDF');
  });
  const unread = pages.flatMap(({ isUnread }, at) => (isUnread ? [at + 1] : []));
  const withText = pages.filter(({ isUnread, runs }) => !isUnread && runs.length > 0).length;
  if (withText === 0 && unread.length > 0) {
    throw new NeedsOcr('It is a scan, or has no usable text layer.', 'pdf');
  }
  const which = `${unread.length} of its ${pages.length} pages (${unread.slice(0, 20).join(', ')}${unread.length > 20 ? ', …' : ''})`;
  // One picture is a cover.
  const isCover = unread.length === 1 && withText > 1;
  if (!isCover && unread.length > TOO_MANY_UNREAD * (unread.length + withText)) {
    throw new NeedsOcr(`Much of it is scanned: there is no text layer on ${which}.`, 'pdf');
  }

  const { blocks, join } = layOut(pages);
  return {
    ...writeMarkdown(blocks, join, pages.length),
    title: titleOf(blocks, join, embeddedTitle),
    warnings:
      unread.length > 0
        ? [`There is no text layer on ${which}, so what is pictured there was not read.`]
        : [],
  };
}

async function readPages(
  bytes: Uint8Array,
  limits: Limits,
): Promise<{ pages: RawPage[]; embeddedTitle: string }> {
  const names = new Map(
    Object.entries((await getResolvedPDFJS()).OPS).map(([name, code]) => [code, name]),
  );
  const pdf: Pdf = await getDocumentProxy(new Uint8Array(bytes), OPTIONS);
  try {
    if (pdf.numPages > limits.pages) {
      throw tooLarge(`It has ${pdf.numPages} pages, and the limit is ${limits.pages}`);
    }
    const pages: RawPage[] = [];
    for (let number = 1; number <= pdf.numPages; number += 1) {
      const page = await pdf.getPage(number);
      pages.push(await readPage(page, (code) => names.get(code) ?? ''));
      page.cleanup();
    }
    const { Title } = (await pdf.getMetadata()).info as { Title?: unknown };
    return { pages, embeddedTitle: typeof Title === 'string' ? Title : '' };
  } finally {
    await pdf.destroy();
  }
}

/**
 * The embedded title is often a template's, or "Microsoft Word - draft3.doc", and a title is
 * published. So it counts only if the first page shows it. Otherwise the greatest heading serves,
 * if it opens the document and no other is as great.
 */
function titleOf(blocks: readonly Block[], join: Join, embedded: string): string | null {
  const texts = blocks.flatMap((block) => (block.kind === 'text' ? [block] : []));
  const textOf = ({ lines }: (typeof texts)[number]): string =>
    joinLines(
      lines.map(({ text }) => text),
      join,
    ).replace(/\[\^?[\d,]+\]|[*∗†]$/g, '');
  const bare = (text: string): string => text.normalize('NFKC').replace(/\s/g, '').toLowerCase();
  const opening = texts.filter(({ page }) => page === texts[0]?.page).slice(0, 6);
  const shown = opening.map((block) => bare(textOf(block)));
  if (shown.some((text, at) => [text, text + (shown[at + 1] ?? '')].includes(bare(embedded)))) {
    return embedded;
  }
  const highest = texts.reduce((most, { rank }) => Math.max(most, rank ?? 0), 0);
  const greatest = texts.filter(({ rank }) => rank === highest);
  const isTitle =
    greatest.length > 0 &&
    greatest.length <= 2 &&
    greatest.every((block, at) => block === opening[opening.indexOf(greatest[0] ?? block) + at]);
  return isTitle ? joinLines(greatest.map(textOf), join) : null;
}
