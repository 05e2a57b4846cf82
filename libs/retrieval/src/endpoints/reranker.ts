import type { RerankSettings } from '#config';
import { Breaker } from '../breaker.js';
import type { Endpoint } from './endpoint.js';
import { readRelevance } from './replies.js';

/** Speaks the dialect of Cohere and Jina, which llama.cpp and vLLM share. */
export class Reranker {
  readonly internal: boolean;
  private readonly breaker: Breaker;

  constructor(
    private readonly settings: RerankSettings,
    private readonly endpoint: Endpoint,
    private readonly timeoutMs: number,
  ) {
    this.internal = settings.internal;
    this.breaker = new Breaker(timeoutMs);
  }

  /** A score for each text, in their order. */
  async score(query: string, documents: string[], signal?: AbortSignal): Promise<number[]> {
    const body = { query: query.toWellFormed(), documents, top_n: documents.length };
    const patience = { timeoutMs: this.timeoutMs, signal };
    const reply = await this.breaker.run(() =>
      this.endpoint.post(this.settings.url, body, patience),
    );
    return readRelevance(reply, documents.length);
  }
}
