import { z } from 'zod';
import type { Database } from '#database';
import { Refusal } from '#errors';
import { Bulk } from './bulk.js';
import { encode, record } from './codec.js';
import { ERASED, Erased, erasureEvents, type ErasureEvent } from './erasure.js';
import { EventCatalog, eventType } from './events.js';
import type { EventTypes, NewEvent, Origin, Recorded } from './events.js';
import { Feed } from './feed.js';
import { conflict, GroupCommit, type PendingAppend } from './group-commit.js';
import { Histories } from './histories.js';
import { History } from './history.js';
import { newOrigin } from './origin.js';
import { Rows } from './rows.js';
import { Seal } from './seal.js';
import type { EventRow } from './tables.js';
import { Tail } from './tail.js';
import { TextIndex } from './texts.js';

export const logEvents = {
  'log/opened': eventType(
    z
      .strictObject({})
      .describe('The first event of every log. Its mac ties the log to one `SECRET_KEY`.'),
  ),
  ...erasureEvents,
};

const STREAM_ID = /^[\x21-\x7e]{1,191}$/;

export class EventLog {
  readonly tail: Tail;
  readonly feed: Feed;
  readonly bulk: Bulk;
  private readonly histories: Histories;
  private readonly writer: GroupCommit;

  private constructor(
    database: Database,
    private readonly rows: Rows,
    private readonly catalog: EventCatalog,
    private readonly seal: Seal,
    head: number,
  ) {
    this.tail = new Tail(rows, head);
    this.feed = new Feed(rows, catalog, seal);
    this.histories = new Histories(rows, catalog, seal);
    this.writer = new GroupCommit(database, seal);
    this.bulk = new Bulk(rows, catalog, seal, this.writer, this.tail);
    this.tail.subscribe((notice) => {
      if (notice.type !== ERASED) return this.histories.hear(notice);
      this.histories.forget(notice.streamId);
      this.feed.forget();
    });
  }

  static async open(
    database: Database,
    secretKey: string,
    libraries: readonly EventTypes[],
  ): Promise<EventLog> {
    const [rows, seal] = [new Rows(database), new Seal(secretKey)];
    const catalog = new EventCatalog([logEvents, ...libraries]);
    const log = new EventLog(database, rows, catalog, seal, await rows.head());
    try {
      if (log.tail.position === 0) await log.markOpened();
      // Either end will do, so that one tampered row is not mistaken for a wrong key.
      if (!(await rows.ends()).some((row) => seal.signed(row))) throw wrongKey();
    } catch (error) {
      await log.close();
      throw error;
    }
    return log;
  }

  /** The id of the latest event in the whole log. */
  head(): Promise<number> {
    return this.rows.head();
  }

  /** Tells this log from another that also has an event `id`, such as one restored from a backup. */
  stampOf(id: number): Promise<string | undefined> {
    return this.rows.macOf(id);
  }

  /** A stream's verified events, as of now or up to `version`. Callers must not change them. */
  async read<E extends NewEvent>(streamId: string, version = Infinity): Promise<Recorded<E>[]> {
    const { events } = unerased(await this.reaching(streamId, version));
    return events.slice(0, version) as Recorded<E>[];
  }

  /**
   * What this process holds of a stream, without a query: nothing, if it knows that there is more.
   * Another process may have appended just now, so act on it only by appending at its version.
   */
  remembered<E extends NewEvent>(streamId: string): Recorded<E>[] {
    const { events, heard } = this.histories.known(streamId);
    return events.length < heard ? [] : ([...events] as Recorded<E>[]);
  }

  /** A stream's verified rows as they are stored, and its events. Nothing is kept in memory. */
  async stored(streamId: string): Promise<{ rows: EventRow[]; events: Recorded[] }> {
    const rows = await this.rows.ofStream(streamId, 0);
    const history = new History(streamId);
    history.extend(this.catalog, rows, (row) => this.seal.verify(row));
    return { rows, events: unerased(history).events };
  }

  /** Resolves to the new version, or throws a conflict if the stream is not at `expected`. */
  async append(
    streamId: string,
    expected: number,
    events: readonly NewEvent[],
    origin: Origin,
  ): Promise<number> {
    const history = unerased(await this.reaching(streamId, expected));
    if (history.version !== expected) throw conflict(history.version, expected);
    if (events.length === 0) return expected;
    return this.writer.submit(this.prepare(history, events, origin));
  }

  /** Decides while no one else can append. Slower than `append`, but it cannot lose a race. */
  async appendUnderLock<E extends NewEvent>(
    streamId: string,
    decide: (events: readonly Recorded<E>[]) => readonly NewEvent[],
    origin: Origin,
  ): Promise<number> {
    // Read first, so that the lock is held only for what arrives in between.
    await this.histories.fresh(streamId);
    return this.writer.submit(async () => {
      const history = unerased(await this.histories.fresh(streamId));
      return this.prepare(history, decide(history.events as Recorded<E>[]), origin);
    });
  }

  /**
   * Blanks every payload of a stream and records who asked, in one commit, unless `check` throws.
   * Nothing can be appended between the check and the erasure, or after it. A repeat only blanks
   * whatever was put back.
   */
  async erase<E extends NewEvent>(
    streamId: string,
    reason: string,
    check: (events: readonly Recorded<E>[]) => void,
    origin: Origin,
  ): Promise<Recorded<ErasureEvent>> {
    const decide = (events: readonly Recorded<E>[]): NewEvent[] => {
      check(events);
      return [{ type: ERASED, data: { reason } }];
    };
    await this.appendUnderLock(streamId, decide, origin).catch((error: unknown) => {
      if (!(error instanceof Erased)) throw error;
      return this.writer.blank(error.erasure);
    });
    return (await this.histories.fresh(streamId)).erasure as Recorded<ErasureEvent>;
  }

  /** Frees the memory of a stream that nobody is likely to want soon. The next read fetches it. */
  forget(streamId: string): void {
    this.histories.forget(streamId);
  }

  async close(): Promise<void> {
    await this.writer.close();
    await this.tail.close();
  }

  private reaching(streamId: string, version: number): History | Promise<History> {
    const known = this.histories.known(streamId);
    return known.version >= version ? known : this.histories.fresh(streamId);
  }

  private prepare(history: History, events: readonly NewEvent[], origin: Origin): PendingAppend {
    const { streamId, version: expected } = history;
    if (!STREAM_ID.test(streamId)) throw new Error('A stream id is 1 to 191 ASCII characters');
    // An erasure cannot refer to the texts that it blanks.
    const texts = new TextIndex(events[0]?.type === ERASED ? undefined : history.texts);
    return {
      streamId,
      expected,
      drafts: events.map((event, i) =>
        encode(this.catalog, event, origin, expected + i + 1, texts),
      ),
      knownHead: () => history.version,
      committed: (rows) => {
        history.texts.absorb(texts);
        const recorded = rows.map((row, i) => {
          const event = record(row, events[i]?.data ?? {}, origin);
          history.add(event, row);
          this.feed.remember(event, row.payload.length);
          return event;
        });
        this.histories.keep(history);
        this.tail.announceOwn(recorded);
      },
    };
  }

  private async markOpened(): Promise<void> {
    const opened = { type: 'log/opened', data: {} };
    // If another process got there first, its key is the log's.
    await this.append('log', 0, [opened], newOrigin('system')).catch(async (error: unknown) => {
      if ((await this.head()) === 0) throw error;
    });
  }
}

/** The events of one whole stream, from rows that the caller has reason to trust. Needs no store. */
export function decodeStream<E extends NewEvent>(
  libraries: readonly EventTypes[],
  rows: readonly EventRow[],
): Recorded<E>[] {
  const history = new History(rows[0]?.streamId ?? '');
  history.extend(new EventCatalog([logEvents, ...libraries]), rows, () => undefined);
  return unerased(history).events as Recorded<E>[];
}

function unerased(history: History): History {
  if (history.erasure) throw new Erased(history.erasure);
  return history;
}

function wrongKey(): Refusal {
  return new Refusal(
    'invalid',
    'SECRET_KEY is not the key that this event log was written with. Set SECRET_KEY to that key, ' +
      'or restore the file "secret-key" in DATA_DIR from the machine that first started on it.',
  );
}
