import { LRUCache } from 'lru-cache';
import { decode } from './codec.js';
import type { EventCatalog, Recorded } from './events.js';
import type { Rows } from './rows.js';
import { untrusted, type Seal } from './seal.js';
import type { EventRow } from './tables.js';
import { TextIndex, unpack } from './texts.js';

const CACHED_CHARACTERS = 32_000_000;
/** What an event costs in memory beyond its payload, roughly. */
const EVENT_OVERHEAD = 300;

/** The verified beginning of one stream. It only grows, so it can be behind but never wrong. */
export class History {
  readonly events: Recorded[] = [];
  readonly texts = new TextIndex();
  size = EVENT_OVERHEAD;

  constructor(readonly streamId: string) {}

  get version(): number {
    return this.events.length;
  }

  /** A read and a commit can both bring the same event. */
  add(event: Recorded, row: EventRow): void {
    if (event.seq !== this.version + 1) return;
    this.events.push(event);
    this.size += row.payload.length + EVENT_OVERHEAD;
  }
}

/** The streams in recent use, so that a read fetches and verifies only what is new. */
export class Histories {
  private readonly cache = new LRUCache<string, { history: History }>({
    maxSize: CACHED_CHARACTERS,
    // A stream larger than the cache is still kept while it is the one in use.
    sizeCalculation: ({ history }) => Math.min(history.size, CACHED_CHARACTERS / 2),
  });

  constructor(
    private readonly rows: Rows,
    private readonly catalog: EventCatalog,
    private readonly seal: Seal,
  ) {}

  /** What is known without asking the database. */
  known(streamId: string): History {
    return this.cache.get(streamId)?.history ?? this.keep(new History(streamId));
  }

  async fresh(streamId: string): Promise<History> {
    const history = this.known(streamId);
    for (const row of await this.rows.ofStream(streamId, history.version)) {
      if (row.seq <= history.version) continue;
      if (row.seq > history.version + 1) {
        throw untrusted({ streamId, seq: history.version + 1 }, 'is missing');
      }
      this.seal.verify(row);
      const payload = unpack(JSON.parse(row.payload), row.seq, history.texts);
      history.add(decode(this.catalog, row, payload), row);
    }
    return this.keep(history);
  }

  // The cache measures a value only when it is a new one, hence the wrapper.
  keep(history: History): History {
    this.cache.set(history.streamId, { history });
    return history;
  }
}
