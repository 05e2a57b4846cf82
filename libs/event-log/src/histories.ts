import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { EventCatalog } from './events.js';
import { History } from './history.js';
import type { Notice, Rows } from './rows.js';
import type { Seal } from './seal.js';

const CACHED_CHARACTERS = 16_000_000;
/** So that a process holds what it works on, and not all that it has ever room for. */
const IDLE_MS = 60_000;
const PURGE_MS = 5000;

/** The streams in recent use, so that a read fetches and verifies only what is new. */
export class Histories {
  private readonly cache = new LRUCache<string, { history: History }>({
    maxSize: CACHED_CHARACTERS,
    ttl: IDLE_MS,
    ttlResolution: 1000,
    updateAgeOnGet: true,
    // A stream larger than the cache is still kept while it is the one in use.
    sizeCalculation: ({ history }) => Math.min(history.size, CACHED_CHARACTERS / 2),
  });
  private readonly due = new Map<string, Promise<History>>();
  private purgeAt = 0;

  constructor(
    private readonly rows: Rows,
    private readonly catalog: EventCatalog,
    private readonly seal: Seal,
  ) {}

  /** What is known without asking the database. */
  known(streamId: string): History {
    return this.cache.get(streamId)?.history ?? this.keep(new History(streamId));
  }

  /** Those who ask in one turn share a query, which begins after all of them have asked. */
  fresh(streamId: string): Promise<History> {
    let read = this.due.get(streamId);
    if (!read) this.due.set(streamId, (read = this.readNextTurn(streamId)));
    return read;
  }

  hear({ streamId, seq }: Notice): void {
    const kept = this.cache.peek(streamId);
    if (kept) kept.history.heard = seq;
  }

  forget(streamId: string): void {
    this.cache.delete(streamId);
  }

  // The cache measures a value only when it is a new one, hence the wrapper.
  keep(history: History): History {
    this.cache.set(history.streamId, { history });
    if (performance.now() > this.purgeAt) {
      this.cache.purgeStale();
      this.purgeAt = performance.now() + PURGE_MS;
    }
    return history;
  }

  private async readNextTurn(streamId: string): Promise<History> {
    await nextTurn();
    this.due.delete(streamId);
    const history = this.known(streamId);
    const rows = await this.rows.ofStream(streamId, history.version);
    history.extend(this.catalog, rows, (row) => this.seal.verify(row));
    return this.keep(history);
  }
}
