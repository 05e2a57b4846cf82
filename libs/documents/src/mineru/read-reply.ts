import { z } from 'zod';
import { Refusal } from '#errors';
import { stripControls } from '#text';
import { parseHtml } from '../html/dom.js';
import { toMarkdown } from '../html/to-markdown.js';
import type { Limits } from '../limits.js';
import type { Extracted, Parsed } from '../parsed.js';
import { finish } from '../read-document.js';
import { openingHeading } from '../read-plain.js';
import { filesIn, unpack } from '../unzip.js';
import type { MineruReply } from '../workers/messages.js';

const Lines = z.array(z.string()).default([]);
const Item = z.object({
  type: z.string(),
  page_idx: z.int().min(0).max(100_000),
  text: z.string().default(''),
  text_level: z.int().min(0).default(0),
  list_items: Lines,
  code_body: z.string().default(''),
  image_caption: Lines,
  table_caption: Lines,
  table_body: z.string().default(''),
  table_footnote: Lines,
});
type Item = z.infer<typeof Item>;

const Results = z.object({
  results: z.record(
    z.string(),
    z.object({ md_content: z.string().nullish(), content_list: z.unknown().optional() }),
  ),
});

const FURNITURE = ['header', 'footer', 'page_number', 'aside_text', 'discarded'];

/** Only MinerU's list of contents has page numbers. Its Markdown serves when there is no list. */
export async function readReply(reply: MineruReply, limits: Limits): Promise<Parsed> {
  const { markdown, items } = await open(reply, limits).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'unavailable',
      "MinerU's answer cannot be read. Check MINERU_URL and MINERU_API.",
    );
  });
  const found = items.length > 0 ? fromItems(items) : { text: withPlainTables(markdown) };
  if (!/[\p{L}\p{N}]/u.test(found.text)) {
    throw new Refusal('invalid', 'MinerU found no text in it. Use a clearer scan.');
  }
  return finish({ ...found, title: openingHeading(found.text) }, reply.format, 'mineru', limits);
}

async function open(
  { kind, bytes }: MineruReply,
  limits: Limits,
): Promise<{ markdown: string; items: Item[] }> {
  let markdown: string | null | undefined;
  let list: unknown;
  if (kind === 'json') {
    const { results } = Results.parse(JSON.parse(Buffer.from(bytes).toString()));
    ({ md_content: markdown, content_list: list } = Object.values(results)[0] ?? {});
  } else {
    const files = await filesIn(bytes);
    const read = async (ending: string): Promise<string | undefined> => {
      const named = files.filter(({ filename }) => filename.endsWith(ending)).slice(0, 1);
      return (await unpack(named, limits.unpackedBytes))[0]?.toString();
    };
    [markdown, list] = [await read('.md'), await read('content_list.json')];
  }
  const items = z.array(Item).safeParse(typeof list === 'string' ? JSON.parse(list || '[]') : list);
  return { markdown: markdown ?? '', items: items.data ?? [] };
}

function fromItems(items: readonly Item[]): Extracted {
  let text = '';
  const pages: number[] = [];
  for (const item of items.filter(({ type }) => !FURNITURE.includes(type))) {
    const blocks = [
      ...item.table_caption,
      ...item.image_caption,
      item.text_level > 0 ? `${'#'.repeat(Math.min(6, item.text_level))} ${item.text}` : item.text,
      ...item.list_items,
      item.code_body && `\`\`\`\n${item.code_body}\n\`\`\``,
      item.table_body,
      ...item.table_footnote,
    ];
    while (pages.length <= item.page_idx) pages.push(text.length);
    for (const block of blocks.map(withPlainTables)) if (block) text += `${block}\n\n`;
  }
  text = text.trimEnd();
  return { text, pages: pages.map((start) => Math.min(start, text.length)) };
}

// MinerU writes tables as HTML, and links to pictures that are not kept.
function withPlainTables(markdown: string): string {
  return stripControls(markdown)
    .replace(/!\[[^[\]]*\]\([^)[\]]*\)/g, '')
    .replace(/(?:<html><body>)?<table[^]*?(?:<\/table>(?:<\/body><\/html>)?|$)/g, (html) => {
      if (!html.includes('</table>')) return html;
      const { body } = parseHtml(html);
      return body ? toMarkdown(body) : '';
    })
    .trim();
}
