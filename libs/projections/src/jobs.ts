import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { hasFault } from '#database';
import { Refusal } from '#errors';
import { Halted, isJob, unlessHalted, type Build, type Edition, type Job } from './build.js';
import { check } from './check.js';
import type { Parts } from './parts.js';
import type { Projection } from './projection.js';
import { Projector } from './projector.js';
import { NEAR } from './status.js';

const WATCH_MS = 100;

/**
 * The builds that run beside one projection's live table, one at a time. All that is known of a
 * job is in the database, so any process can start, carry on with, wait for or cancel it.
 */
export class Jobs {
  private readonly working = new PQueue();

  constructor(
    private readonly projection: Projection,
    private readonly edition: Edition,
    private readonly parts: Parts,
  ) {}

  current(): Promise<Build | undefined> {
    return this.parts.builds.of(this.edition, 'rebuild', 'check');
  }

  /** Joins the same job if it is under way. One that has failed is begun again. */
  start(job: Job): Promise<Build> {
    const { builds, schema } = this.parts;
    const { name } = this.edition;
    return schema.exclusively(async () => {
      const current = await this.current();
      if (current && !current.fault) {
        if (current.state === job) return current;
        throw new Refusal(
          'conflict',
          `A ${current.state} of ${name} is under way. Wait, or cancel it.`,
        );
      }
      if (job === 'check' && !(await builds.of(this.edition, 'live'))) {
        throw new Refusal('conflict', `${name} has no live table to compare with yet.`);
      }
      return this.create(job);
    });
  }

  /** The live build. If there is none, it is built, and a fault is tried again where it arose. */
  async live(): Promise<Build> {
    const { builds, schema } = this.parts;
    // Asked in this order, a build that is promoted in between is still found.
    const find = async (): Promise<Build | undefined> =>
      (await builds.of(this.edition, 'rebuild')) ?? builds.of(this.edition, 'live');
    for (;;) {
      const live = await builds.of(this.edition, 'live');
      if (live) return live;
      const first =
        (await find()) ??
        (await schema.exclusively(async () => (await find()) ?? this.create('rebuild')));
      await this.finish(first, { retry: true });
    }
  }

  /** Does the job, or waits for the process that does. Undefined if it was cancelled. */
  async finish(job: Build, { retry = false, wait = true } = {}): Promise<Build | undefined> {
    const { builds, database, stopping } = this.parts;
    // The lock only saves work: two who did the same job would be kept apart by its turn.
    const lock = database.openLock(`build-${job.name}-v${job.version}`);
    try {
      for (;;) {
        stopping.throwIfAborted();
        const ours = await lock.tryAcquire();
        const build = await builds.reload(job);
        if (!build || build.state === 'discarded') return undefined;
        if (!isJob(build) || !(ours || wait)) return build;
        if (build.fault && !(retry && ours)) throw new Halted(build.name, build.fault);
        await (ours ? this.working.add(() => this.work(build)) : sleep(WATCH_MS));
      }
    } finally {
      lock.release();
    }
  }

  /** False if there was none. */
  async cancel(): Promise<boolean> {
    const current = await this.current();
    return current !== undefined && this.parts.builds.discard(current);
  }

  idle(): Promise<void> {
    return this.working.onIdle();
  }

  private async create(job: Job): Promise<Build> {
    return this.parts.schema.create(this.projection, job, await this.parts.log.head());
  }

  private async work(build: Build): Promise<void> {
    const projector = new Projector(this.projection, build, this.parts);
    try {
      await (build.state === 'check' ? this.check(projector) : this.rebuild(projector));
    } catch (error) {
      if (!hasFault(error, 'missing_table')) throw error;
      await this.parts.schema.tidy();
    }
  }

  private async rebuild(projector: Projector): Promise<void> {
    const { builds, log } = this.parts;
    // The log grows meanwhile. Going on for as long as that gains ground leaves readers little to do.
    for (let gap = Infinity; ;) {
      const head = await log.head();
      const left = head - projector.build.position;
      // After a burst of writes or a pause, the live table is still the better one.
      if (left === 0 || (left >= gap && left <= NEAR)) return builds.promote(projector.build);
      if (!(await projector.reach(head))) return;
      gap = left;
    }
  }

  private async check(projector: Projector): Promise<void> {
    const { builds } = this.parts;
    const live = await builds.of(this.edition, 'live');
    if (!live) {
      await builds.discard(projector.build);
      return;
    }
    // No server may have been keeping it current. A halted table is compared as far as it got.
    const following = new Projector(this.projection, live, this.parts);
    await following.reach(await this.parts.log.head()).catch(unlessHalted);
    const report = await check(this.projection, projector, following.build, this.parts);
    if (report) await builds.touch(projector.build, { state: 'checked', report });
  }
}
