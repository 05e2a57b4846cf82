import { z } from 'zod';
import type { Web, WebQuery, WebResults } from '#web';
import type { Contract, Implementation } from './tool.js';

const day = z.iso.date().nullable();

export const webSearch: Contract<WebQuery, WebResults> = {
  name: 'web_search',
  input: z.object({
    text: z.string().min(1),
    limit: z.int().min(1).max(20),
    domains: z.array(z.string()),
    from: day,
    to: day,
  }),
  result: z.object({
    results: z.array(z.object({ url: z.url(), title: z.string(), snippet: z.string(), date: day })),
    notes: z.array(z.string()),
  }),
};

export const searchProvider = (web: Web): Implementation<WebQuery, WebResults> => ({
  reach: 'outside',
  call: (query, { signal }) => web.search(query, signal),
});
