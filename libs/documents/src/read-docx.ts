import mammoth from 'mammoth';
import { Refusal } from '#errors';
import { lengthWithout } from '#text';
import { damaged, encrypted, NeedsOcr, unsupported } from './failures.js';
import { all, parseHtml, textOf, type Element } from './html/dom.js';
import { toMarkdown } from './html/to-markdown.js';
import { refuseLongText, type Limits } from './limits.js';
import type { Extracted } from './parsed.js';
import { openingHeading } from './read-plain.js';
import { filesIn, unpack } from './unzip.js';

const OPTIONS = {
  styleMap: ["p[style-name='Title'] => h1.title:fresh"],
  includeEmbeddedStyleMap: false,
  externalFileAccess: false,
  convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
};

/** All of a part's XML but what its `w:t` elements hold. */
const NOT_TEXT = /<w:t(?: [^<>]*)?>|<[^<>]*>[^<]*|&#?\w+;/g;

export async function readDocx(bytes: Uint8Array, limits: Limits): Promise<Extracted> {
  const html = await toHtml(bytes, limits).catch((error: unknown) => {
    throw error instanceof Refusal ? error : damaged('DOCX or ZIP file');
  });
  const { body } = parseHtml(html);
  if (!body) return { text: '' };
  if (textOf(body) === '' && all(body, 'img').length > 0) {
    throw new NeedsOcr('It holds pictures and no text.', 'docx');
  }
  const text = toMarkdown(body);
  const [styled] = all(body, 'h1.title');
  return { text, title: styled ? textOf(styled) : (openingHeading(text) ?? boldOpening(body)) };
}

async function toHtml(bytes: Uint8Array, limits: Limits): Promise<string> {
  const files = await filesIn(bytes);
  if (files.some((file) => file.encrypted)) throw encrypted();
  if (!files.some(({ filename }) => filename.startsWith('word/'))) {
    throw unsupported('an archive', 'Unpack it, and use the files in it.');
  }
  // Mammoth unpacks with no limit, so what it is going to read is measured first.
  const parts = files.filter(({ filename }) => !/\/(?:media|embeddings|fonts)\//.test(filename));
  const contents = await unpack(parts, limits.unpackedBytes);
  const main =
    contents[parts.findIndex(({ filename }) => /^word\/document\d?\.xml$/.test(filename))];
  refuseLongText(lengthWithout(NOT_TEXT, String(main ?? ''), limits.characters), limits);
  return (await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, OPTIONS)).value;
}

// Many authors make a title bold instead of giving it the style.
function boldOpening(body: Element): string | null {
  const first = body.children[0];
  if (first?.nodeName !== 'P') return null;
  const text = textOf(first);
  const isBold = all(first, 'strong').map(textOf).join('') === text;
  return isBold && text.length < 120 && !/[.。:：]$/.test(text) ? text : null;
}
