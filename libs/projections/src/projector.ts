import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { hasFault, type Columns, type Table, type Transaction } from '#database';
import { EventFault, type Stretch } from '#event-log';
import { faultOf, Halted, type Build } from './build.js';
import { now } from './builds.js';
import type { Parts } from './parts.js';
import type { Projection } from './projection.js';
import { purge } from './purge.js';
import { TableWriter } from './table-writer.js';

/** The database refused the rows of several events. The first half of them ends at `middle`. */
class RefusedRows extends Error {
  constructor(readonly middle: number) {
    super('The database refused a row');
  }
}

/** Advances one build of one projection. Live updates and rebuilds both go through it. */
export class Projector {
  readonly table: Table<Columns>;
  private readonly rows: TableWriter;

  constructor(
    private readonly projection: Projection,
    public build: Build,
    private readonly parts: Parts,
  ) {
    this.table = parts.database.table({ ...projection, name: build.tableName });
    this.rows = new TableWriter(projection, this.table);
  }

  /**
   * False if the build was replaced or cancelled on the way. At an event that it cannot get past,
   * it commits everything before that one, records the fault and throws `Halted`.
   */
  async reach(head: number): Promise<boolean> {
    while (this.build.position < head) {
      if (await this.pass(Math.min(head, this.build.fault?.eventId ?? head))) continue;
      const build = await this.parts.builds.reload(this.build);
      if (build?.state !== this.build.state) return false;
      this.build = build;
      this.rows.forget();
    }
    return true;
  }

  /** False if someone else changed the build first. */
  private async pass(upTo: number): Promise<boolean> {
    const [from, began] = [this.build.position, performance.now()];
    try {
      for await (const stretch of this.parts.log.feed.read(this.projection, from, upTo)) {
        this.parts.stopping.throwIfAborted();
        const rate = Math.round(((stretch.upTo - from) * 1000) / (performance.now() - began + 1));
        if (!(await this.commit(stretch, rate))) return false;
        // On SQLite nothing above waits, and a long catch-up would stall every request.
        await nextTurn();
      }
      return true;
    } catch (error) {
      this.rows.forget();
      if (error instanceof RefusedRows) return this.pass(error.middle);
      if (!(error instanceof EventFault)) throw error;
      const before = error.event.id - 1;
      return before > this.build.position ? this.pass(before) : this.halt(error);
    }
  }

  private async commit(stretch: Stretch, rate: number): Promise<boolean> {
    const { builds, writer } = this.parts;
    // Whoever erased them may have died before purging. Done first, so that we cannot do the same.
    await purge(this.parts, stretch.erased, this.build);
    const progress = { position: stretch.upTo, rate, usedAt: now(), fault: null };
    const expected = this.build.turn;
    const moved = await writer.transaction(async (tx) => {
      const build = await builds.change(tx, this.build, progress);
      if (!build) return this.commitAfterPurge(tx, stretch, progress);
      await this.apply(tx, stretch);
      return build;
    });
    this.build = moved ?? this.build;
    // After a purge, the rest of this read may hold what was erased.
    return moved?.turn === expected + 1;
  }

  /** Reading again would do too, but a run of erasures could then keep a build from ever moving. */
  private async commitAfterPurge(
    tx: Transaction,
    stretch: Stretch,
    progress: Partial<Build>,
  ): Promise<Build | undefined> {
    const { builds, log } = this.parts;
    const build = await builds.lock(tx, this.build);
    if (build?.position !== this.build.position || build.state !== this.build.state)
      return undefined;
    const since = await log.feed.erasuresOf(stretch.events.map(({ streamId }) => streamId));
    const events = stretch.events.filter(({ id, streamId }) => (since.get(streamId) ?? id) === id);
    this.rows.forget();
    await this.apply(tx, { ...stretch, events });
    return builds.change(tx, build, progress);
  }

  private async apply(tx: Transaction, stretch: Stretch): Promise<void> {
    try {
      await this.rows.apply(tx, stretch);
    } catch (error) {
      const { events } = stretch;
      const middle = events[(events.length - 1) >> 1];
      const noEvents = hasFault(error, 'transient') || hasFault(error, 'missing_table');
      if (!middle || noEvents || error instanceof EventFault) throw error;
      if (events.length > 1) throw new RefusedRows(middle.id);
      throw new EventFault(middle, 'the database refused its row', error);
    }
  }

  private async halt(error: EventFault): Promise<false> {
    const { builds, writer } = this.parts;
    const fault = faultOf(error);
    if (!isDeepStrictEqual(fault, this.build.fault)) {
      const build = await writer.transaction((tx) => builds.change(tx, this.build, { fault }));
      if (!build) return false;
      this.build = build;
    }
    throw new Halted(this.build.name, fault);
  }
}
