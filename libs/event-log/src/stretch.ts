import { Refusal } from '#errors';
import { decode, metadataOf, type StoredMetadata } from './codec.js';
import { BLANK, ERASED } from './erasure.js';
import { classOf, EventFault } from './event-fault.js';
import type { EventCatalog, Payload, Recorded } from './events.js';
import type { Rows } from './rows.js';
import { digestOf, untrusted, type Seal } from './seal.js';
import type { EventRow } from './tables.js';
import { needsUnpacking } from './texts.js';
import { WantedTexts } from './wanted-texts.js';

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
  /** The position that it reaches. */
  readonly upTo: number;
}

interface Parsed {
  readonly stored: Payload;
  readonly metadata: StoredMetadata;
  readonly packed: boolean;
}

/** Turns the batches of one read into events. */
export class StretchReader {
  /** The rows are as of one moment, so a stream that was erased since would come back in part. */
  private readonly gone = new Map<string, number>();

  constructor(
    private readonly interest: Interest,
    private readonly rows: Rows,
    private readonly catalog: EventCatalog,
    private readonly seal: Seal,
    private readonly trusting: boolean,
  ) {}

  async open(batch: readonly EventRow[], upTo: number): Promise<Stretch> {
    const doubtful: string[] = [];
    const texts = new WantedTexts();
    const parsed = batch.map((row) => {
      if (row.payload === BLANK || row.type === ERASED) doubtful.push(row.streamId);
      return row.payload === BLANK ? undefined : reading(row, () => this.parse(row, texts));
    });

    for await (const holder of this.holders(batch, texts)) {
      if (holder.payload === BLANK) doubtful.push(holder.streamId);
      else reading(texts.askerOf(holder), () => texts.take(this.verified(holder)));
    }
    // Asked last, since a stream can be erased between any two of the reads above.
    const erased = await erasuresOf(doubtful, this.rows, this.seal);
    for (const [streamId, id] of erased) this.gone.set(streamId, id);

    const events: Recorded[] = [];
    batch.forEach((row, index) => {
      if ((this.gone.get(row.streamId) ?? row.id) !== row.id) return;
      if (row.type === ERASED && !this.interest.types.includes(ERASED)) return;
      events.push(reading(row, () => this.decode(row, parsed[index], texts)));
    });
    return { events, erased, upTo };
  }

  private parse(row: EventRow, texts: WantedTexts): Parsed {
    const stored = JSON.parse(this.verified(row).payload) as Payload;
    const metadata = metadataOf(row);
    const packed = needsUnpacking(row.payload);
    if (packed) {
      // An upcaster may rename any field, or read any text.
      const current = this.catalog.isCurrent(row.type, metadata.v);
      texts.ask(row, current ? this.interest.texts.map((field) => stored[field]) : stored);
    }
    return { stored, metadata, packed };
  }

  private async *holders(batch: readonly EventRow[], texts: WantedTexts): AsyncGenerator<EventRow> {
    if (texts.missing().length === 0) return;
    yield* batch.filter((row) => texts.isIn(row));
    for await (const rows of this.rows.at(texts.missing())) yield* rows;
  }

  private decode(row: EventRow, parsed: Parsed | undefined, texts: WantedTexts): Recorded {
    if (!parsed) throw untrusted(row, 'is blank, but no one erased it');
    const { stored, metadata, packed } = parsed;
    return decode(this.catalog, row, packed ? texts.fill(row, stored) : stored, metadata);
  }

  private verified(row: EventRow): EventRow {
    if (!this.trusting || row.type === ERASED) this.seal.verify(row);
    return row;
  }
}

/** Those of the streams that are erased. An erasure that is not sealed does not count. */
export async function erasuresOf(
  streamIds: readonly string[],
  rows: Rows,
  seal: Seal,
): Promise<Erasures> {
  const found = streamIds.length > 0 ? await rows.erasures([...new Set(streamIds)]) : [];
  const sealed = found.filter((row) => seal.signed(row) && digestOf(row.payload) === row.digest);
  return new Map(sealed.map(({ streamId, id }) => [streamId, id]));
}

function reading<T>(row: EventRow, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new EventFault(row, reasonOf(error), error);
  }
}

function reasonOf(error: unknown): string {
  if (!(error instanceof Refusal)) return `reading it threw ${classOf(error)}`;
  return error.kind === 'untrusted_log'
    ? 'the log was changed outside Imprimatur'
    : 'this release does not know its type or version';
}
