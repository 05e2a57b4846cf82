import { decode } from './codec.js';
import { ERASED, type ErasureEvent } from './erasure.js';
import type { EventCatalog, Recorded } from './events.js';
import { untrusted } from './seal.js';
import type { EventRow } from './tables.js';
import { TextIndex, unpack } from './texts.js';

/** What an event costs in memory beyond its payload, roughly. */
const EVENT_OVERHEAD = 300;

/** The verified beginning of one stream. Until erased it only grows: it can be behind, never wrong. */
export class History {
  events: Recorded[] = [];
  texts = new TextIndex();
  size = EVENT_OVERHEAD;
  erasure: Recorded<ErasureEvent> | undefined;
  /** The highest `seq` known to exist. */
  heard = 0;

  constructor(readonly streamId: string) {}

  get version(): number {
    return this.erasure?.seq ?? this.events.length;
  }

  /** A read and a commit can both bring the same event. */
  add(event: Recorded, row: EventRow): void {
    if (event.type === ERASED) {
      this.erasure = event as Recorded<ErasureEvent>;
      [this.events, this.texts, this.size] = [[], new TextIndex(), EVENT_OVERHEAD];
    } else if (event.seq === this.version + 1) {
      this.events.push(event);
      this.size += row.payload.length + EVENT_OVERHEAD;
    }
  }

  /** Decodes the stream's latest rows. `verify` sees each before its payload is parsed. */
  extend(catalog: EventCatalog, rows: readonly EventRow[], verify: (row: EventRow) => void): void {
    const erased = rows.at(-1)?.type === ERASED;
    for (const row of erased ? rows.slice(-1) : rows) {
      if (row.seq <= this.version) continue;
      if (row.seq > this.version + 1 && !erased) {
        throw untrusted({ streamId: this.streamId, seq: this.version + 1 }, 'is missing');
      }
      verify(row);
      this.add(decode(catalog, row, unpack(JSON.parse(row.payload), row.seq, this.texts)), row);
    }
  }
}
