import { untrusted } from './seal.js';
import type { EventRow } from './tables.js';
import { TextIndex, unpack } from './texts.js';

type Place = Pick<EventRow, 'streamId' | 'seq'>;

interface Holder extends Place {
  /** The first event that needs it. */
  readonly asker: EventRow;
  /** By hash. Undefined until the holder has been read. */
  readonly texts: Map<string, string | undefined>;
  read: boolean;
}

/** Indexing a text means hashing it, which is wasted where nothing will be looked up. */
const UNINDEXED = new (class extends TextIndex {
  override add(): void {}
})();

const keyOf = (streamId: string, seq: number): string => `${seq} ${streamId}`;

/** The texts that a batch of events refers to, so that they can all be fetched at once. */
export class WantedTexts {
  private readonly holders = new Map<string, Holder>();

  /** Notes every reference in `stored`, which is some part of the row's payload. */
  ask(asker: EventRow, stored: unknown): void {
    const { streamId } = asker;
    unpack(stored, asker.seq, UNINDEXED, ({ seq, hash }) => {
      const key = keyOf(streamId, seq);
      const holder = this.holders.get(key) ?? {
        streamId,
        seq,
        asker,
        texts: new Map(),
        read: false,
      };
      holder.texts.set(hash, undefined);
      this.holders.set(key, holder);
      return '';
    });
  }

  missing(): Place[] {
    return [...this.holders.values()].filter(({ read }) => !read);
  }

  isIn({ streamId, seq }: Place): boolean {
    return this.holders.has(keyOf(streamId, seq));
  }

  askerOf(row: EventRow): EventRow {
    return this.holders.get(keyOf(row.streamId, row.seq))?.asker ?? row;
  }

  /** Keeps only the wanted texts of the row, which may be large. */
  take(row: EventRow): void {
    const holder = this.holders.get(keyOf(row.streamId, row.seq));
    if (!holder) return;
    const index = new TextIndex();
    unpack(JSON.parse(row.payload), row.seq, index, () => '');
    for (const hash of holder.texts.keys()) {
      holder.texts.set(hash, index.resolve({ seq: row.seq, hash }));
    }
    holder.read = true;
  }

  /** The payload, with an empty string for each text that nobody asked for. */
  fill({ streamId, seq: own }: Place, stored: unknown): unknown {
    return unpack(stored, own, UNINDEXED, ({ seq, hash }) => {
      const holder = this.holders.get(keyOf(streamId, seq));
      if (holder?.read === false) throw untrusted(holder, 'is blank or missing');
      return holder?.texts.get(hash) ?? '';
    });
  }
}
