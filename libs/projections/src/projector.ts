import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { hasFault, type Columns, type Table, type Transaction } from '#database';
import { EventFault } from '#event-log';
import { faultOf, Halted, type Build } from './build.js';
import { now } from './builds.js';
import type { Changes } from './changes.js';
import { Folder } from './folder.js';
import type { Parts } from './parts.js';
import type { Projection } from './projection.js';
import { purge } from './purge.js';

/** A commit holds one stretch at first, and twice as many each time, up to either of these. */
const MOST_STRETCHES = 40;
const MOST_EVENTS = 8000;
/** Others can tell that a build is running only by its commits. */
const MOST_MS = 500;

/** The database refused the rows of several events. The first half of them ends at `middle`. */
class RefusedRows extends Error {
  constructor(readonly middle: number) {
    super('The database refused a row');
  }
}

/** Advances one build of one projection. Live updates and rebuilds both go through it. */
export class Projector {
  readonly table: Table<Columns>;
  private readonly folder: Folder;

  constructor(
    private readonly projection: Projection,
    public build: Build,
    private readonly parts: Parts,
  ) {
    this.table = parts.database.table({ ...projection, name: build.tableName });
    this.folder = new Folder(projection, this.table, parts.database);
    this.startAfresh();
  }

  /**
   * False if the build was replaced or cancelled on the way. At an event that it cannot get past,
   * it commits everything before that one, records the fault and throws `Halted`.
   */
  async reach(head: number): Promise<boolean> {
    while (this.build.position < head) {
      if (await this.attempt(Math.min(head, this.build.fault?.eventId ?? head))) continue;
      const build = await this.parts.builds.reload(this.build);
      if (build?.state !== this.build.state) return false;
      this.build = build;
      this.startAfresh();
    }
    return true;
  }

  // A build that was just read may have been purged of a stream that this process still remembers.
  private startAfresh(): void {
    this.folder.forget();
    this.parts.log.feed.forget();
  }

  /** Gets as far as it can. False if someone else changed the build first. */
  private async attempt(upTo: number): Promise<boolean> {
    try {
      return await this.pass(upTo);
    } catch (error) {
      this.folder.forget();
      if (error instanceof RefusedRows) return this.attempt(error.middle);
      if (!(error instanceof EventFault)) throw error;
      const before = error.event.id - 1;
      return before > this.build.position ? this.attempt(before) : this.halt(error);
    }
  }

  /** Reads and folds on while the database commits what came before. */
  private async pass(upTo: number): Promise<boolean> {
    const { projection, folder, build, parts } = this;
    const trusting = build.state === 'rebuild' && !projection.alwaysVerify;
    const began = performance.now();
    let [committing, stretches, dueAt] = [Promise.resolve(true), 1, began];
    try {
      for await (const stretch of parts.log.feed.read(projection, build.position, upTo, trusting)) {
        parts.stopping.throwIfAborted();
        await folder.fold(stretch);
        const time = performance.now();
        const hasRoom = folder.changes.stretches < stretches && folder.changes.events < MOST_EVENTS;
        if (stretch.upTo < upTo && hasRoom && time < dueAt) continue;
        if (!(await committing)) return false;
        const rate = Math.round(((stretch.upTo - build.position) * 1000) / (time - began + 1));
        committing = this.commit(folder.take(), rate);
        // Its failure is met at the next `await`, which may be a while off.
        committing.catch(() => false);
        [stretches, dueAt] = [Math.min(2 * stretches, MOST_STRETCHES), time + MOST_MS];
        // On SQLite nothing above waits, and a long catch-up would stall every request.
        await nextTurn();
      }
      return await committing;
    } finally {
      await committing;
    }
  }

  private async commit(changes: Changes, rate: number): Promise<boolean> {
    const { builds, writer } = this.parts;
    // Whoever erased them may have died before purging. Done first, so that we cannot do the same.
    await purge(this.parts, changes.erased, this.build);
    const progress = { position: changes.upTo, rate, usedAt: now(), fault: null };
    const expected = this.build.turn + 1;
    const moved = await writer.transaction(async (tx) => {
      const build =
        (await builds.change(tx, this.build, progress)) ??
        (await this.moveAfterPurge(tx, changes, progress));
      if (build) await this.write(tx, changes);
      return build;
    });
    this.build = moved ?? this.build;
    // After a purge, the rest of this read may hold what was erased.
    return moved?.turn === expected;
  }

  /** Reading again would do too, but a run of erasures could then keep a build from ever moving. */
  private async moveAfterPurge(
    tx: Transaction,
    changes: Changes,
    progress: Partial<Build>,
  ): Promise<Build | undefined> {
    const { builds, log } = this.parts;
    const { position, state } = this.build;
    const build = await builds.lock(tx, this.build);
    if (build?.position !== position || build.state !== state) return undefined;
    const erased = await log.feed.erasuresOf([...changes.rows.keys()]);
    changes.erase(new Map([...erased].filter(([, id]) => id > changes.upTo)));
    return builds.change(tx, build, progress);
  }

  private async write(tx: Transaction, changes: Changes): Promise<void> {
    try {
      await changes.write(tx, this.projection, this.table);
    } catch (error) {
      const { first, last } = changes;
      const blameless = hasFault(error, 'transient') || hasFault(error, 'missing_table');
      if (!first || !last || blameless) throw error;
      if (first !== last) throw new RefusedRows(Math.floor((first.id + last.id) / 2));
      throw new EventFault(first, 'the database refused its row', error);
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
