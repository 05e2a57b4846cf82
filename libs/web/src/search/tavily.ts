import { z } from 'zod';
import { cutTo } from '#text';
import type { Provider } from './provider.js';

const Answer = z.object({ results: z.array(z.looseObject({})) });

export const tavily: Provider = {
  name: 'Tavily',
  request: ({ text, limit, domains, from, to }) => ({
    path: '/search',
    body: {
      query: cutTo(text, 400),
      max_results: Math.min(limit, 20),
      search_depth: 'basic',
      include_domains: domains.length > 0 ? domains.slice(0, 300) : undefined,
      start_date: from ?? undefined,
      end_date: to ?? undefined,
    },
  }),
  read: (body) => ({
    items: Answer.parse(body).results.map(({ url, title, content, published_date }) => ({
      url,
      title,
      snippet: content,
      date: published_date,
    })),
    notes: [],
  }),
  statuses: { 432: "the plan's limit is reached", 433: 'the spending cap is reached' },
};
