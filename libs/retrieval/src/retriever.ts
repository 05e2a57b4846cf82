import type { Redact, Settings } from '#config';
import type { Chunk } from './chunk.js';
import type { Found, IndexedDocument, Query } from './contract.js';
import { EmbeddedStore, filesOf } from './embedded/embedded-store.js';
import { searchTerms } from './words.js';

/** Searches documents. It opens nothing until it is used. */
export class Retriever {
  private readonly local: EmbeddedStore;

  constructor(
    settings: Pick<Settings, 'dataDir' | 'mysql' | 'retrieval' | 'proxy'>,
    _redact: Redact,
  ) {
    this.local = new EmbeddedStore(filesOf(settings));
  }

  /** Idempotent. The document can be found by words when this resolves. */
  put(document: IndexedDocument): Promise<void> {
    return this.local.writer.call('put', document);
  }

  /** With `forget`, no bytes of the document or its embeddings are left. */
  async remove(documentId: string, options: { forget?: boolean } = {}): Promise<void> {
    await this.local.writer.call('remove', documentId);
    if (options.forget) await this.local.writer.call('forget', documentId);
  }

  /** The feeder's bookmark, which is kept with the index and lost with it. */
  position(): Promise<string | null> {
    return this.local.read('position');
  }

  setPosition(mark: string): Promise<void> {
    return this.local.writer.call('setPosition', mark);
  }

  /** Empties the index. The cache of embeddings stays. */
  clear(): Promise<void> {
    return this.local.writer.call('clear');
  }

  /** `chunk`, off the event loop. */
  chunk(markdown: string, pages?: readonly number[] | null): Promise<Chunk[]> {
    return this.local.read('chunk', markdown, pages);
  }

  async search(query: Query, signal?: AbortSignal): Promise<Found> {
    signal?.throwIfAborted();
    const terms = [...new Set(searchTerms(query.text))];
    const keys = await this.local.byWords(terms, query, Math.max(query.limit, 50));
    const scored = await this.local.read('scoreWords', terms, keys);
    const passages = new Map(await this.local.read('passages', keys, query));
    const hits = scored.slice(0, query.limit).flatMap(({ key, score }) => {
      const passage = passages.get(key);
      if (!passage) return [];
      const { title: _title, ...hit } = passage;
      return { ...hit, score, scores: { lexical: score, dense: null, rerank: null } };
    });
    return { hits, notes: [] };
  }

  close(): Promise<void> {
    return this.local.close();
  }
}
