import { setTimeout as sleep } from 'node:timers/promises';
import { EnvHttpProxyAgent, fetch, type Response } from 'undici';
import { ZodError } from 'zod';
import type { SearchSettings, Settings } from '#config';
import { messageOf } from '#errors';
import { retryAfterMs } from '#outbound';
import { cutTo } from '#text';
import { firecrawl } from './firecrawl.js';
import type { Provider, WebQuery, WebResults } from './provider.js';
import { searxng } from './searxng.js';
import { tavily } from './tavily.js';
import { tidyResults } from './tidy-results.js';

const PROVIDERS = { tavily, firecrawl, searxng };

const MAX_RESPONSE_BYTES = 4 * 1024 * 1024;
const MAX_WAIT_SECONDS = 10;
const STATUSES: Provider['statuses'] = {
  401: 'it refused WEB_SEARCH_API_KEY',
  408: 'it timed out',
  429: 'it is throttling',
};

export class SearchClient {
  private readonly dispatcher: EnvHttpProxyAgent;
  private readonly provider: Provider;

  constructor(
    private readonly settings: SearchSettings,
    proxy: Settings['proxy'],
  ) {
    this.provider = PROVIDERS[settings.provider];
    this.dispatcher = new EnvHttpProxyAgent({ ...proxy, maxResponseSize: MAX_RESPONSE_BYTES });
  }

  async search(query: WebQuery, signal: AbortSignal): Promise<WebResults> {
    const { name, statuses } = this.provider;
    const { status, text } = await this.ask(query, signal).catch((error: Error) => {
      throw new Error(`${name} could not be reached: ${messageOf(error.cause ?? error)}`);
    });
    if (status !== 200) {
      const meaning = statuses[status] ?? STATUSES[status];
      throw new Error(`${name} answered ${status}${meaning ? ` (${meaning})` : ''}: ${text}`);
    }
    try {
      const { items, notes } = this.provider.read(JSON.parse(text));
      return {
        results: tidyResults(items, query),
        notes: notes.map((note) => cutTo(`${name}: ${note}`, 300)),
      };
    } catch (error) {
      const isMalformed = error instanceof SyntaxError || error instanceof ZodError;
      const why = isMalformed ? text.trim() || 'an empty body' : messageOf(error);
      throw new Error(`${name} gave no list of results: ${why}`, { cause: error });
    }
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }

  // Only a throttled request is sent again, since any other may have been charged for.
  private async ask(
    query: WebQuery,
    signal: AbortSignal,
  ): Promise<{ status: number; text: string }> {
    let response = await this.send(query, signal);
    const waitMs = retryAfterMs(response.headers.get('retry-after'), Date.now()) ?? Infinity;
    if (response.status === 429 && waitMs <= MAX_WAIT_SECONDS * 1000) {
      await response.body?.cancel();
      await sleep(waitMs, undefined, { signal });
      response = await this.send(query, signal);
    }
    return { status: response.status, text: await response.text() };
  }

  private send(query: WebQuery, signal: AbortSignal): Promise<Response> {
    const { baseUrl, apiKey } = this.settings;
    const { path, body } = this.provider.request(query);
    return fetch(baseUrl + path, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      headers: {
        accept: 'application/json',
        // The cap on a response counts its bytes as they are sent.
        'accept-encoding': 'identity',
        ...(body && { 'content-type': 'application/json' }),
        ...(apiKey && { authorization: `Bearer ${apiKey}` }),
      },
      redirect: 'manual',
      dispatcher: this.dispatcher,
      signal,
    });
  }
}
