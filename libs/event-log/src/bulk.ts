import { isExpectedVersionConflictError } from '@event-driven-io/emmett';
import { decode, encode, record } from './codec.js';
import { BLANK, ERASED, Erased, type ErasureEvent } from './erasure.js';
import type { EventCatalog, NewEvent, Origin, Recorded } from './events.js';
import type { GroupCommit } from './group-commit.js';
import type { Rows } from './rows.js';
import type { Seal } from './seal.js';
import type { EventRow } from './tables.js';
import type { Tail } from './tail.js';
import { TextIndex, unpack } from './texts.js';

/**
 * Streams of large events that each stand alone, such as the pieces of a file. They are written and
 * read one at a time and never cached, so they do not push other streams out of memory.
 */
export class Bulk {
  constructor(
    private readonly rows: Rows,
    private readonly catalog: EventCatalog,
    private readonly seal: Seal,
    private readonly writer: GroupCommit,
    private readonly tail: Tail,
  ) {}

  /** Appends at `seq`, unless an event is there already. Call it for each `seq` in turn, from 1. */
  async put(streamId: string, seq: number, event: NewEvent, origin: Origin): Promise<void> {
    const expected = seq - 1;
    try {
      await this.writer.submit({
        streamId,
        expected,
        drafts: [encode(this.catalog, event, origin, seq, new TextIndex())],
        knownHead: () => expected,
        committed: (rows) => this.tail.announce(rows.map((row) => record(row, {}, origin))),
      });
    } catch (error) {
      // Reading also keeps the caller from going on past an erasure.
      if (!isExpectedVersionConflictError(error) || !(await this.get(streamId, seq))) throw error;
    }
  }

  /** The verified event at `seq`, if there is one. */
  async get<E extends NewEvent>(streamId: string, seq: number): Promise<Recorded<E> | undefined> {
    let found: EventRow | undefined;
    for await (const rows of this.rows.at([{ streamId, seq }])) found ??= rows[0];
    if (found?.payload === BLANK) found = (await this.rows.erasures([streamId]))[0] ?? found;
    if (!found) return undefined;
    this.seal.verify(found);
    const payload = unpack(JSON.parse(found.payload), found.seq, new TextIndex());
    const event = decode(this.catalog, found, payload);
    if (event.type === ERASED) throw new Erased(event as Recorded<ErasureEvent>);
    return event as Recorded<E>;
  }
}
