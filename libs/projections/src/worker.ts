import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { hasFault, type Columns, type Table } from '#database';
import { messageOf, Refusal } from '#errors';
import { describeFault, editionOf, Halted, type Edition } from './build.js';
import { Jobs } from './jobs.js';
import type { Parts } from './parts.js';
import type { Projection } from './projection.js';
import { Projector } from './projector.js';
import { HEARTBEAT_MS, idleMs } from './retention.js';

const READ_WAIT_MS = 2000;

/** Keeps one projection's live table at the head of the log. */
export class Worker {
  readonly edition: Edition;
  readonly jobs: Jobs;
  private projector: Projector | undefined;
  private readonly turns = new PQueue({ concurrency: 1 });

  constructor(
    private readonly projection: Projection,
    private readonly parts: Parts,
  ) {
    this.edition = editionOf(projection);
    this.jobs = new Jobs(projection, this.edition, parts);
  }

  /** Resolves once the live table holds every event up to `head`, building it if need be. */
  catchUp(head: number, signal?: AbortSignal): Promise<Projector> {
    return this.turns.add(async () => {
      // A caller that has given up must not queue work behind a long build.
      signal?.throwIfAborted();
      for (let repaired = false; ; this.forget()) {
        try {
          return await this.reach(head);
        } catch (error) {
          this.forget();
          if (repaired || !hasFault(error, 'missing_table')) throw error;
          await this.parts.schema.tidy();
          repaired = true;
        }
      }
    });
  }

  /** The table, once it reflects every command acknowledged so far. It does not wait for long. */
  async atHead(): Promise<Table<Columns>> {
    const head = await this.parts.log.head();
    const patience = new AbortController();
    const tooLong = sleep(READ_WAIT_MS, undefined, { signal: patience.signal }).then(() => {
      throw new Error('it is still catching up with the log');
    });
    try {
      return (await Promise.race([this.catchUp(head, patience.signal), tooLong])).table;
    } catch (error) {
      // The detail may quote a stream that this reader has no right to see.
      const why = error instanceof Halted ? `it ${describeFault(error.fault)}` : messageOf(error);
      throw new Refusal('unavailable', `The ${this.edition.name} list cannot answer yet: ${why}`);
    } finally {
      patience.abort();
    }
  }

  /** Catches up, says that the table is in use, and lets it take over the SQL view if it is due. */
  async settle(): Promise<void> {
    const { builds, log, schema } = this.parts;
    for (; ; this.forget()) {
      const build = await builds.reload((await this.catchUp(0)).build);
      if (build?.state !== 'live') continue;
      if (idleMs(build, Date.now()) > HEARTBEAT_MS / 2) await builds.touch(build);
      // The table that this one replaced has stopped by now, so the view never goes back in time.
      const caughtUp = await this.catchUp(await log.head());
      if (caughtUp.build.tableName === build.tableName) return schema.show(build);
    }
  }

  /** Makes the next turn look up which build is live, and where it stands. */
  forget(): void {
    this.projector = undefined;
  }

  async idle(): Promise<void> {
    await Promise.all([this.turns.onIdle(), this.jobs.idle()]);
  }

  private async reach(head: number): Promise<Projector> {
    for (; ; this.forget()) {
      this.parts.stopping.throwIfAborted();
      const projector =
        this.projector ?? new Projector(this.projection, await this.jobs.live(), this.parts);
      this.projector = projector;
      if (await projector.reach(head)) return projector;
    }
  }
}
