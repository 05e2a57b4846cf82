import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { parseSettings, redactor } from '#config';
import { json, LocalWeb } from '../../../../test/support/local-web.js';
import { Web } from '../web.js';
import type { WebQuery, WebResults } from './provider.js';

const KEY = 'the-search-key';
const PATHS = { tavily: '/search', firecrawl: '/v2/search', searxng: '/search' };
type Name = keyof typeof PATHS;
const NAMES = Object.keys(PATHS) as Name[];

function answerOf(name: Name, urls: unknown[]): object {
  const title = 'Marl\n harbour';
  if (name !== 'firecrawl')
    return { results: urls.map((url) => ({ url, title, content: 'Open.' })) };
  const web = urls.map((url) => ({ url, title, description: 'Open.' }));
  return { success: true, data: urls.length > 0 ? { web } : {} };
}

describe('searching the web', () => {
  let service: LocalWeb;
  beforeAll(async () => void (service = await LocalWeb.start()));
  beforeEach(() => service.reset());
  afterAll(() => service.close());

  async function search(name: Name, query: Partial<WebQuery> = {}): Promise<WebResults> {
    const settings = parseSettings({
      WEB_SEARCH_PROVIDER: name,
      WEB_SEARCH_API_BASE: service.url,
      WEB_SEARCH_API_KEY: KEY,
    });
    const web = new Web(settings, redactor([KEY]), service.network);
    const whole = { text: 'harbour', limit: 5, domains: [], from: null, to: null, ...query };
    return web.search(whole, new AbortController().signal).finally(() => web.close());
  }

  it.each(NAMES)('keeps from %s each web address once, within the domains', async (name) => {
    const urls = [
      'https://marl.example/a?utm_source=x',
      'https://marl.example/a#b',
      'https://osk.example/',
      'javascript:alert(1)',
      'marl.example',
      null,
    ];
    service.routes.set(PATHS[name], json(answerOf(name, urls)));
    expect(await search(name, { domains: ['marl.example'] })).toEqual({
      results: [
        { url: 'https://marl.example/a', title: 'Marl harbour', snippet: 'Open.', date: null },
      ],
      notes: [],
    });
    expect(service.visits[0]?.headers.authorization).toBe(`Bearer ${KEY}`);
  });

  it.each(NAMES)('tells an empty list from %s from an answer that is none', async (name) => {
    service.routes.set(PATHS[name], json(answerOf(name, [])));
    expect(await search(name)).toEqual({ results: [], notes: [] });
    for (const body of ['', '{}', 'null', '<html>Sign in</html>', '{"success":false}']) {
      service.routes.set(PATHS[name], (response) => response.end(body));
      await expect(search(name)).rejects.toThrow('gave no list of results');
    }
  });

  it("asks each in its own terms, and within each one's limits", async () => {
    const query = { text: '港'.repeat(600), limit: 200, domains: ['a.example', 'b.example'] };
    for (const name of NAMES) {
      service.routes.set(PATHS[name], json(answerOf(name, [])));
      const text = name === 'searxng' ? '!!g :zh tides & berths' : query.text;
      await search(name, { ...query, text, from: '2025-01-31', to: '2025-06-01' });
    }
    const [tavily, firecrawl, searxng] = service.visits;
    expect(JSON.parse(tavily?.body ?? '')).toEqual({
      query: '港'.repeat(400),
      max_results: 20,
      search_depth: 'basic',
      include_domains: query.domains,
      start_date: '2025-01-31',
      end_date: '2025-06-01',
    });
    expect(JSON.parse(firecrawl?.body ?? '')).toEqual({
      query: '港'.repeat(500),
      limit: 100,
      includeDomains: query.domains,
      tbs: 'cdr:1,cd_min:01/31/2025,cd_max:06/01/2025',
    });
    expect(Object.fromEntries(new URL(`http://${searxng?.address}`).searchParams)).toEqual({
      q: 'g zh tides & berths site:a.example OR site:b.example',
      format: 'json',
    });
  });

  it.each<[Name, number, string]>([
    ['tavily', 401, 'it refused WEB_SEARCH_API_KEY'],
    ['tavily', 429, 'it is throttling'],
    ['tavily', 432, "the plan's limit"],
    ['tavily', 433, 'the spending cap'],
    ['firecrawl', 402, 'no credits'],
    ['firecrawl', 408, 'it timed out'],
    ['firecrawl', 502, 'Firecrawl answered 502'],
    ['searxng', 403, 'add json to search.formats'],
    ['searxng', 429, 'its limiter'],
  ])('explains a %s %d, without the key and without asking again', async (name, status, why) => {
    service.routes.set(PATHS[name], json({ detail: { error: `Not for ${KEY}` } }, status));
    const { message } = (await search(name).catch((error: unknown) => error)) as Error;
    expect(message).toContain(why);
    expect(message).toContain('Not for [redacted]');
    expect(service.visits).toHaveLength(1);
  });

  it('asks once more when it is told to wait a moment', async () => {
    service.routes.set('/v2/search', (response, visit) => {
      service.routes.set('/v2/search', json(answerOf('firecrawl', ['https://marl.example/'])));
      json({}, 429, { 'retry-after': '0' })(response, visit);
    });
    expect((await search('firecrawl')).results).toHaveLength(1);
  });

  it("reports SearXNG's silent engines, and fails if they left it with nothing", async () => {
    const unresponsive_engines = [['bing', 'timeout']];
    const results = [{ url: 'https://marl.example/', publishedDate: '2025-03-04T23:00:00' }];
    service.routes.set('/search', json({ results, unresponsive_engines }));
    expect(await search('searxng')).toMatchObject({
      results: [{ date: '2025-03-04' }],
      notes: ['SearXNG: some engines did not answer: bing, timeout'],
    });
    service.routes.set('/search', json({ results: [], unresponsive_engines }));
    await expect(search('searxng')).rejects.toThrow('bing, timeout');
  });
});
