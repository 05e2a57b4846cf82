import { z } from 'zod';
import type { DocumentParser } from '#documents';
import { cutTo } from '#text';
import type { PageRequest, Web } from '#web';
import type { Contract, Implementation } from './tool.js';

/** Every page that is fetched goes in the log, so of a longer one only the beginning is read. */
const MAX_CHARACTERS = 200_000;

const WebPage = z.object({
  url: z.url(),
  title: z.string().nullable(),
  text: z.string(),
  pages: z.array(z.int()).nullable(),
  date: z.string().nullable(),
  isCut: z.boolean(),
});
export type WebPage = z.infer<typeof WebPage>;

export const fetchUrl: Contract<PageRequest, WebPage> = {
  name: 'fetch_url',
  input: z.object({ url: z.url(), domains: z.array(z.string()) }),
  result: WebPage,
};

export function fetchAndParse(
  web: Web,
  parser: Pick<DocumentParser, 'parse'>,
): Implementation<PageRequest, WebPage> {
  return {
    reach: 'outside',
    async call(request, { signal }) {
      const { url, contentType, bytes } = await web.fetch(request, signal);
      const { pathname, hostname } = new URL(url);
      const name = pathname.split('/').at(-1) || hostname;
      const parsed = await parser.parse(
        { bytes, name, contentType, url },
        { signal, patient: true },
      );
      const text = beginningOf(parsed.text);
      const pages = parsed.pages?.filter((start) => start < text.length) ?? null;
      const isCut = text.length < parsed.text.length;
      return { url, title: parsed.title, text, pages, date: parsed.date, isCut };
    },
  };
}

/** Half a sentence could say the opposite of the whole, so the cut is at a line's end if it can be. */
function beginningOf(text: string): string {
  if (text.length <= MAX_CHARACTERS) return text;
  const lineEnd = text.lastIndexOf('\n', MAX_CHARACTERS);
  return cutTo(text, lineEnd > MAX_CHARACTERS / 2 ? lineEnd : MAX_CHARACTERS);
}
