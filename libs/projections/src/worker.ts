import PQueue from 'p-queue';
import type { Database, Writer } from '#database';
import type { EventLog } from '#event-log';
import { messageOf } from '#errors';
import type { Build, Builds } from './builds.js';
import type { Projection } from './projection.js';
import { Projector } from './projector.js';

export interface Parts {
  readonly database: Database;
  readonly log: EventLog;
  readonly builds: Builds;
  readonly writer: Writer;
  readonly stopping: AbortSignal;
}

export type Progress = (position: number, head: number) => void;

/** Keeps one projection's live table at the head of the log, and replaces it on demand. */
export class Worker {
  /** Why the latest attempt to advance failed. An event is never skipped: the next one tries again. */
  error: string | null = null;
  private projector: Projector | undefined;
  /** The SQL view stays on an earlier version's table until this one has caught up. */
  private viewIsDue = false;
  private readonly turns = new PQueue({ concurrency: 1 });

  constructor(
    readonly projection: Projection,
    private readonly parts: Parts,
  ) {}

  /** Resolves once the live table holds every event up to `head`. */
  catchUp(head: number, signal?: AbortSignal): Promise<Projector> {
    return this.turns.add(async () => {
      // A caller that has given up must not queue work behind a long build.
      signal?.throwIfAborted();
      try {
        for (;;) {
          this.parts.stopping.throwIfAborted();
          const projector = (this.projector ??= this.over(await this.liveBuild()));
          if (projector.build.position >= head) {
            await this.takeOverView();
            this.error = null;
            return projector;
          }
          if (!(await projector.step(head))) this.forget();
        }
      } catch (error) {
        this.forget();
        this.error = messageOf(error);
        throw error;
      }
    });
  }

  /** Makes the next turn look up which build is live, and where it stands. */
  forget(): void {
    this.projector = undefined;
  }

  /** Builds a new table beside the live one, and swaps it in. Resolves to its position. */
  rebuild(progress: Progress): Promise<number> {
    return this.exclusively(async () => {
      let projector = this.over(await this.startBuild());
      const head = await this.parts.log.head();
      while (projector.build.position < head) {
        this.parts.stopping.throwIfAborted();
        if (!(await projector.step(head))) {
          const build = await this.parts.builds.find(projector.build.tableName);
          if (!build) throw new Error('Another rebuild replaced this one');
          projector = this.over(build);
        }
        progress(projector.build.position, head);
      }
      await this.promote(projector.build);
      this.forget();
      return head;
    });
  }

  idle(): Promise<void> {
    return this.turns.onIdle();
  }

  private async liveBuild(): Promise<Build> {
    const find = (): Promise<Build | undefined> => this.parts.builds.live(this.projection);
    // A first build is live while still empty. Readers wait for its position, not for its name.
    const first = async (): Promise<Build> =>
      (await find()) ?? this.promote(await this.startBuild());
    const build = (await find()) ?? (await this.exclusively(first));
    this.viewIsDue ||= await this.parts.builds.trails(build);
    return build;
  }

  private async takeOverView(): Promise<void> {
    if (!this.viewIsDue) return;
    await this.exclusively(() => this.parts.builds.tidy(this.projection));
    this.viewIsDue = false;
  }

  private async startBuild(): Promise<Build> {
    const { builds, writer } = this.parts;
    const build = await builds.create(this.projection, await this.parts.log.head());
    await writer.transaction((tx) => builds.register(tx, build));
    return build;
  }

  private async promote(build: Build): Promise<Build> {
    const { builds, writer } = this.parts;
    await writer.transaction((tx) => builds.promote(tx, build));
    if (build.position > 0 || !(await builds.trails(build))) await builds.tidy(this.projection);
    return { ...build, live: true };
  }

  private over(build: Build): Projector {
    return new Projector(this.projection, build, this.parts);
  }

  private exclusively<T>(work: () => Promise<T>): Promise<T> {
    return this.parts.database.withLock(`projection-${this.projection.name}`, work);
  }
}
