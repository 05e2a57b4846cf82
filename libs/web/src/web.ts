import type { Redact, Settings } from '#config';
import { messageOf } from '#errors';
import { cutTo } from '#text';
import type { FetchedPage, PageRequest } from './fetch/fetch-page.js';
import type { Network } from './fetch/network.js';
import type { WebQuery, WebResults } from './search/provider.js';
import type { SearchClient } from './search/search-client.js';

const MAX_MESSAGE_LENGTH = 400;

/** Searches the web and fetches its pages. The HTTP stacks are loaded at the first call. */
export class Web {
  private client: Promise<SearchClient> | undefined;

  constructor(
    private readonly settings: Pick<Settings, 'web' | 'proxy'>,
    private readonly redact: Redact,
    /** By default, this machine's. */
    private readonly network?: Network,
  ) {}

  get canSearch(): boolean {
    return this.settings.web.search !== null;
  }

  get preferredDomains(): readonly string[] {
    return this.settings.web.preferredDomains;
  }

  search(query: WebQuery, signal: AbortSignal): Promise<WebResults> {
    const { web, proxy } = this.settings;
    return this.inTime(signal, async (deadline) => {
      const { search } = web;
      if (!search) throw new Error('No web search is configured. Set WEB_SEARCH_PROVIDER.');
      this.client ??= import('./search/search-client.js').then(
        ({ SearchClient }) => new SearchClient(search, proxy),
      );
      return (await this.client).search(query, deadline);
    });
  }

  fetch(request: PageRequest, signal: AbortSignal): Promise<FetchedPage> {
    const { web, proxy } = this.settings;
    return this.inTime(signal, async (deadline) => {
      const { fetchPage } = await import('./fetch/fetch-page.js');
      const network = this.network ?? (await import('./fetch/network.js')).systemNetwork;
      return fetchPage(request, { ...web, proxy, network }, deadline);
    });
  }

  async close(): Promise<void> {
    await (await this.client)?.close();
  }

  private async inTime<T>(
    signal: AbortSignal,
    work: (deadline: AbortSignal) => Promise<T>,
  ): Promise<T> {
    signal.throwIfAborted();
    const { timeoutMs } = this.settings.web;
    const call = new AbortController();
    const abort = (): void => call.abort();
    const timer = setTimeout(abort, timeoutMs);
    signal.addEventListener('abort', abort);
    // A name lookup cannot be aborted, only left behind.
    const aborted = new Promise<never>((_, reject) =>
      call.signal.addEventListener('abort', reject),
    );
    try {
      return await Promise.race([work(call.signal), aborted]);
    } catch (error) {
      signal.throwIfAborted();
      const why = call.signal.aborted ? `No full answer within ${timeoutMs} ms.` : messageOf(error);
      // Cut only after redacting, or half a key could get through. The cause may hold one too.
      // oxlint-disable-next-line preserve-caught-error
      throw new Error(cutTo(this.redact(why), MAX_MESSAGE_LENGTH));
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
    }
  }
}
