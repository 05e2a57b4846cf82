import { decode } from './codec.js';
import type { EventCatalog, Payload, Recorded } from './events.js';
import type { Rows } from './rows.js';
import type { EventRow } from './tables.js';
import { needsUnpacking, TextIndex, unpack } from './texts.js';

const RECENT_EVENTS = 8000;
const RECENT_CHARACTERS = 8_000_000;

export interface Interest {
  readonly types: readonly string[];
  /**
   * The payload fields whose long texts are wanted. In any other, a text that the stream holds
   * elsewhere may come as an empty string, since fetching it would cost a query.
   */
  readonly texts: readonly string[];
}

/** Reads across streams, in log order, for projections. */
export class Feed {
  /** An unbroken run of this process's latest commits, which spares a live projection the read. */
  private recent: Recorded[] = [];
  private recentSize = 0;

  constructor(
    private readonly rows: Rows,
    private readonly catalog: EventCatalog,
  ) {}

  remember(event: Recorded, size: number): void {
    const follows = event.id === (this.recent.at(-1)?.id ?? 0) + 1;
    const full = this.recent.length >= RECENT_EVENTS || this.recentSize > RECENT_CHARACTERS;
    if (!follows || full) {
      this.recent = follows ? this.recent.slice(this.recent.length >> 1) : [];
      this.recentSize = follows ? this.recentSize / 2 : 0;
    }
    this.recent.push(event);
    this.recentSize += size;
  }

  /** The wanted events with `after < id <= upTo`. `upTo` must not be past the head. */
  async read({ types, texts }: Interest, after: number, upTo: number): Promise<Recorded[]> {
    const first = this.recent[0]?.id ?? Infinity;
    if (first <= after + 1 && upTo < first + this.recent.length) {
      const run = this.recent.slice(after + 1 - first, upTo + 1 - first);
      return run.filter(({ type }) => types.includes(type));
    }
    const events: Recorded[] = [];
    for (const row of await this.rows.ofTypes(types, after, upTo)) {
      const stored = JSON.parse(row.payload) as Payload;
      const payload = needsUnpacking(row.payload) ? await this.unpack(row, stored, texts) : stored;
      events.push(decode(this.catalog, row, payload));
    }
    return events;
  }

  private async unpack(
    row: EventRow,
    stored: Payload,
    wanted: readonly string[],
  ): Promise<Payload> {
    const index = new TextIndex();
    const payload = unpack(stored, row.seq, index, () => '') as Payload;
    for (const field of wanted.filter((name) => name in stored)) {
      const holders = new Set<number>();
      unpack(stored[field], row.seq, index, ({ seq }) => (holders.add(seq), ''));
      if (holders.size === 0) continue;
      for (const holder of await this.rows.at(row.streamId, [...holders])) {
        unpack(JSON.parse(holder.payload), holder.seq, index, () => '');
      }
      payload[field] = unpack(stored[field], row.seq, index);
    }
    return payload;
  }
}
