import { z } from 'zod';
import { cutTo } from '#text';
import type { Provider } from './provider.js';

// With nothing found, `web` is left out.
const Answer = z.object({
  success: z.literal(true),
  data: z.object({ web: z.array(z.looseObject({})).default([]) }),
  warning: z.string().nullish(),
});

const bound = (name: string, date: string | null): string =>
  date?.replace(/(\d+)-(\d+)-(\d+)/, `,${name}:$2/$3/$1`) ?? '';

/** It is never asked to scrape: its copy of a page may be two days old, and a 404 passes for one. */
export const firecrawl: Provider = {
  name: 'Firecrawl',
  request: ({ text, limit, domains, from, to }) => ({
    path: '/v2/search',
    body: {
      query: cutTo(text, 500),
      limit: Math.min(limit, 100),
      includeDomains: domains.length > 0 ? domains : undefined,
      tbs: (from ?? to) ? `cdr:1${bound('cd_min', from)}${bound('cd_max', to)}` : undefined,
    },
  }),
  read(body) {
    const { data, warning } = Answer.parse(body);
    return {
      items: data.web.map(({ url, title, description }) => ({ url, title, snippet: description })),
      notes: warning ? [warning] : [],
    };
  },
  statuses: { 402: 'the account has no credits left' },
};
