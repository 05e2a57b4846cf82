import type { NewTask, Task, ToolCall } from '#sdk';
import { everyItem } from '#sdk';
import { eventually } from './eventually.js';
import { html, json, LocalWeb } from './local-web.js';
import { LoopbackProxy } from './loopback-proxy.js';
import type { Server } from './world.js';

export const BRIEF = 'The rebuilding of Marl harbour';

export interface Page {
  readonly url: string;
  readonly title: string;
  readonly text: string;
  readonly date?: string;
  /** It is found only by a query that holds this. */
  readonly only?: string;
}

/** A search service and the sites that it finds. A proxy leads every `.example` host to them. */
export class Sites {
  private constructor(
    readonly web: LocalWeb,
    private readonly proxy: LoopbackProxy,
  ) {}

  static async start(): Promise<Sites> {
    const web = await LocalWeb.start();
    return new Sites(web, await LoopbackProxy.before(web.port));
  }

  get settings(): Record<string, string> {
    return {
      WEB_SEARCH_PROVIDER: 'tavily',
      WEB_SEARCH_API_BASE: this.web.url,
      FETCH_ALLOW_HOSTS: '*.example',
      HTTP_PROXY: this.proxy.address,
      NO_PROXY: '127.0.0.1',
    };
  }

  get searches(): { query: string; include_domains?: string[]; start_date?: string }[] {
    return this.web.visits.filter(({ body }) => body).map(({ body }) => JSON.parse(body) as never);
  }

  get fetched(): string[] {
    return this.web.visits.filter(({ body }) => !body).map(({ address }) => address);
  }

  /** Forgets all that came before. Like a real search, it gives something for any query. */
  publish(...pages: Page[]): void {
    this.web.reset();
    for (const page of pages) this.serve(page);
    this.web.routes.set('/search', (response, visit) => {
      const { query } = JSON.parse(visit.body) as { query: string };
      const found = pages.filter(({ only = '' }) => query.includes(only));
      const results = found.map(({ url, title, text }) => ({ url, title, content: text }));
      json({ results })(response, visit);
    });
  }

  serve({ url, title, text, date }: Page): void {
    this.web.routes.set(url.replace('http://', ''), html(title, text.split('\n'), date));
  }

  async close(): Promise<void> {
    await this.proxy.close();
    await this.web.close();
  }
}

type NewBase = Parameters<Server['client']['knowledge']['createBase']>[0];

/** Adds documents to a new base, or to one by its id, and waits until they are ready. */
export async function stockedBase(
  { client: { knowledge } }: Server,
  base: NewBase | string,
  documents: { title: string; text: string; date?: string }[],
): Promise<{ id: string; documents: string[] }> {
  const id = typeof base === 'string' ? base : (await knowledge.createBase(base)).id;
  const ids = (await knowledge.addTexts(id, documents)).items.map((item) => item.id ?? '');
  for (const documentId of ids) {
    await eventually(
      'a document to be ready',
      async () => (await knowledge.getDocument(id, documentId)).status === 'ready',
    );
  }
  return { id, documents: ids };
}

export const question = (changes: Partial<NewTask>): NewTask => ({
  brief: BRIEF,
  target: 'answer',
  ...changes,
});

export const titlesIn = ({ sources }: Task): string[] => sources.map(({ title }) => title);

export const toolCallsOf = ({ client }: Server, id: string): Promise<ToolCall[]> =>
  everyItem((cursor) => client.getToolCalls(id, { cursor }));

export const WALL = {
  title: 'Wall report',
  text: 'The rebuilding of Marl harbour began in 2020 and cost 42 million euros. The new wall is 3 metres higher than the old one. Divers laid 9,000 granite blocks at its foot.',
};
export const FERRIES = {
  title: 'Ferry news',
  text: 'Ferries returned to Marl harbour in May 2022, after the rebuilding. Passenger numbers reached 210,000 in the first year. The council plans a second berth for 2026.',
};
export const STORM = {
  title: 'Storm history',
  text: 'A storm forced the rebuilding of Marl harbour in 2018. The harbour stayed closed to ferries for 14 months. Fishing boats landed their catch 30 kilometres away.',
};
/** Shares one word with the brief. */
export const BAKERY = {
  title: 'Bakery notes',
  text: 'The bakery by the harbour sells 400 loaves a day. Its rye bread won a prize in 2019.',
};
