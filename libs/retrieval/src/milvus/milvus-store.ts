import type { MilvusSettings, Settings } from '#config';
import { Breaker } from '../breaker.js';
import { Chore, type Workplace } from '../chore.js';
import type { Embedding, Scope, Store } from '../contract.js';
import type { Backlog } from '../embedded/backlog.js';
import type { Meaning } from '../meaning.js';
import { Thread } from '../thread.js';
import type { Shelf } from './collections.js';
import type { Remote } from './remote.js';
import { requireInstalled } from './sdk.js';

export interface Assignment {
  readonly milvus: MilvusSettings;
  readonly timeoutMs: number;
  readonly proxy: Settings['proxy'];
}

const CHUNKS_AT_ONCE = 200;

/**
 * Milvus is filled from the embedded index, under keys that every machine makes alike. So machines
 * can share it, none ever empties it, and a collection that was lost is filled again.
 */
export class MilvusStore implements Store {
  readonly chore: Chore;
  readonly internal: boolean;
  readonly breaker: Breaker;
  private readonly thread: Thread<Remote>;

  constructor(
    assignment: Assignment,
    private readonly place: Workplace,
    private readonly meaning: Meaning | null,
  ) {
    requireInstalled();
    this.internal = assignment.milvus.internal;
    this.breaker = new Breaker(assignment.timeoutMs);
    this.thread = new Thread('milvus-index.js', assignment, "Milvus's client");
    this.chore = new Chore('Milvus', () => this.step(), place);
  }

  /** Whether it holds all the terms that the embedded index does, or all of a backlog's vectors. */
  async isCurrent(vectors?: { backlog: Backlog; dimensions: number }): Promise<boolean> {
    const done = await this.place.local.read('isDone', (await this.open(vectors)).backlog);
    if (!done) this.chore.wake();
    return done;
  }

  byWords(terms: readonly string[], scope: Scope, limit: number): Promise<string[]> {
    return this.thread.call('byWords', terms, scope, limit);
  }

  byMeaning({ space, vector }: Embedding, scope: Scope, limit: number): Promise<string[]> {
    return this.thread.call('byMeaning', space, vector, scope, limit);
  }

  /** Ahead of the backlog, which also holds the removal in case this fails. */
  remove(documentId: string): Promise<void> {
    return this.breaker.run(() =>
      this.thread.call('remove', { documentIds: [documentId], keep: [] }),
    );
  }

  close(): Promise<void> {
    return this.thread.close();
  }

  private async open(vectors?: {
    backlog: Backlog;
    dimensions: number;
  }): Promise<{ shelf: Shelf; backlog: Backlog }> {
    const shelf = vectors
      ? { space: vectors.backlog.name, dimensions: vectors.dimensions }
      : 'words';
    const name = await this.thread.call('open', shelf);
    const behind = vectors && { behind: vectors.backlog };
    return { shelf, backlog: { name, withConfidential: this.internal, ...behind } };
  }

  private async step(): Promise<boolean> {
    const { writer } = this.place.local;
    const removal = await writer.call('nextRemoval', CHUNKS_AT_ONCE);
    if (removal) {
      await this.thread.call('remove', removal);
      await writer.call('removed', removal.upTo);
      return true;
    }
    const vectors = await this.meaning?.current();
    for (const part of vectors ? [undefined, vectors] : [undefined]) {
      const { shelf, backlog } = await this.open(part);
      const next = await writer.call('uncopied', backlog, CHUNKS_AT_ONCE);
      if (!next) continue;
      await this.thread.call('put', shelf, next.copies);
      await writer.call('advance', backlog, next.upTo);
      return true;
    }
    return false;
  }
}
