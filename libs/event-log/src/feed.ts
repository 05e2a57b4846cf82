import { messageOf } from '#errors';
import { decode, versionOf } from './codec.js';
import { BLANK, ERASED } from './erasure.js';
import type { EventCatalog, Payload, Recorded } from './events.js';
import type { Rows } from './rows.js';
import type { Seal } from './seal.js';
import type { EventRow } from './tables.js';
import { needsUnpacking, TextIndex, unpack } from './texts.js';

const RECENT_EVENTS = 8000;
const RECENT_CHARACTERS = 8_000_000;

export interface Interest {
  readonly types: readonly string[];
  /**
   * The payload fields whose long texts are wanted, by their present names. In any other, a text
   * that the stream holds elsewhere may come as an empty string, since fetching it costs a query.
   */
  readonly texts: readonly string[];
}

/** For each erased stream, the id of the event that erased it. */
export type Erasures = ReadonlyMap<string, number>;

export interface Stretch {
  /** Of an erased stream, only the erasure can be here. */
  readonly events: Recorded[];
  /** The streams erased in this stretch, and those found blank in it because they are later. */
  readonly erased: Erasures;
}

type Place = Pick<EventRow, 'id' | 'type' | 'streamId'>;

/** An event that cannot be got past, however often it is tried. */
export class EventFault extends Error {
  readonly event: Place;

  constructor({ id, type, streamId }: Place, doing: string, cause: unknown) {
    super(`Event ${id} (${type}) cannot be ${doing}: ${messageOf(cause)}`);
    this.event = { id, type, streamId };
  }
}

/** Reads verified events across streams, in log order, for projections. */
export class Feed {
  /** An unbroken run of this process's latest commits, which spares a live projection the read. */
  private recent: Recorded[] = [];
  private recentSize = 0;

  constructor(
    private readonly rows: Rows,
    private readonly catalog: EventCatalog,
    private readonly seal: Seal,
  ) {}

  remember(event: Recorded, size: number): void {
    if (event.type === ERASED) return this.forget();
    const follows = event.id === (this.recent.at(-1)?.id ?? 0) + 1;
    const full = this.recent.length >= RECENT_EVENTS || this.recentSize > RECENT_CHARACTERS;
    if (!follows || full) {
      this.recent = follows ? this.recent.slice(this.recent.length >> 1) : [];
      this.recentSize = follows ? this.recentSize / 2 : 0;
    }
    this.recent.push(event);
    this.recentSize += size;
  }

  /** Called at every erasure. The run has to stay unbroken, so all of it goes. */
  forget(): void {
    [this.recent, this.recentSize] = [[], 0];
  }

  /** The wanted events with `after < id <= upTo`. `upTo` must not be past the head. */
  async read({ types, texts }: Interest, after: number, upTo: number): Promise<Stretch> {
    const first = this.recent[0]?.id ?? Infinity;
    if (first <= after + 1 && upTo < first + this.recent.length) {
      const run = this.recent.slice(after + 1 - first, upTo + 1 - first);
      return { events: run.filter(({ type }) => types.includes(type)), erased: new Map() };
    }
    const rows = await this.rows.ofTypes([...types, ERASED], after, upTo);
    const holders = new Map<EventRow, EventRow[]>();
    for (const row of rows) {
      const seqs = row.payload === BLANK ? [] : reading(row, () => this.holdersOf(row, texts));
      if (seqs.length === 0) continue;
      const found = await this.rows.at(row.streamId, seqs);
      if (found.length < seqs.length) throw new EventFault(row, 'read', 'a text of it is missing');
      holders.set(row, found);
    }
    // Asked last, since a stream can be erased between any two of the reads above.
    const doubtful = [...rows, ...[...holders.values()].flat()].filter(
      ({ type, payload }) => payload === BLANK || type === ERASED,
    );
    const erased = await this.erasuresOf(doubtful.map(({ streamId }) => streamId));
    const events = rows
      .filter(({ id, streamId }) => (erased.get(streamId) ?? id) === id)
      .filter(({ type }) => types.includes(type))
      .map((row) => reading(row, () => this.open(row, holders.get(row) ?? [])));
    return { events, erased };
  }

  /** Those of the streams that are erased. A forged erasure is a fault. */
  async erasuresOf(streamIds: readonly string[]): Promise<Erasures> {
    const rows = streamIds.length > 0 ? await this.rows.erasures([...new Set(streamIds)]) : [];
    for (const row of rows) reading(row, () => this.seal.verify(row));
    return new Map(rows.map(({ streamId, id }) => [streamId, id]));
  }

  private holdersOf(row: EventRow, texts: readonly string[]): number[] {
    if (!needsUnpacking(row.payload)) return [];
    this.seal.verify(row);
    const stored = JSON.parse(row.payload) as Payload;
    // An upcaster may rename any field, or read any text.
    const current = this.catalog.isCurrent(row.type, versionOf(row));
    const seqs = new Set<number>();
    const wanted = current ? texts.map((field) => stored[field]) : stored;
    unpack(wanted, row.seq, new TextIndex(), ({ seq }) => (seqs.add(seq), ''));
    return [...seqs];
  }

  private open(row: EventRow, holders: EventRow[]): Recorded {
    this.seal.verify(row);
    const stored: unknown = JSON.parse(row.payload);
    if (!needsUnpacking(row.payload)) return decode(this.catalog, row, stored);
    const index = new TextIndex();
    for (const holder of holders) {
      this.seal.verify(holder);
      unpack(JSON.parse(holder.payload), holder.seq, index, () => '');
    }
    const fetched = new Set(holders.map(({ seq }) => seq));
    const payload = unpack(stored, row.seq, index, (ref) =>
      fetched.has(ref.seq) ? index.resolve(ref) : '',
    );
    return decode(this.catalog, row, payload);
  }
}

function reading<T>(row: EventRow, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new EventFault(row, 'read', error);
  }
}
