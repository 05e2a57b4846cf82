import { z } from 'zod';
import { cutTo } from '#text';
import type { Provider } from './provider.js';

const Answer = z.object({
  results: z.array(z.looseObject({})),
  unresponsive_engines: z.array(z.array(z.unknown())).catch([]),
});

/** `!name` would choose an engine or redirect, `:xx` a language and `<3` a time-out. */
const OPERATORS = /(?<=^|\s)[!:<]+/g;

export const searxng: Provider = {
  name: 'SearXNG',
  // It has no parameter for domains or dates, and only some of its engines know `site:`.
  request({ text, domains }) {
    const sites = domains.map((domain) => `site:${domain}`).join(' OR ');
    const q = `${cutTo(text.replace(OPERATORS, ''), 400)} ${sites}`.trim();
    return { path: `/search?${new URLSearchParams({ q, format: 'json' }).toString()}` };
  },
  read(body) {
    const { results, unresponsive_engines: silent } = Answer.parse(body);
    const note = `some engines did not answer: ${silent.map((one) => one.join(', ')).join('; ')}`;
    // It answers 200 when every engine has failed, which must not pass for "nothing found".
    if (silent.length > 0 && results.length === 0) throw new Error(note);
    return {
      items: results.map(({ url, title, content, publishedDate }) => ({
        url,
        title,
        snippet: content,
        date: publishedDate,
      })),
      notes: silent.length > 0 ? [note] : [],
    };
  },
  statuses: {
    403: 'add json to search.formats in its settings.yml',
    429: 'its limiter allows few API calls, so exempt this server from it',
  },
};
