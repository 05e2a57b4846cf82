import { setTimeout as sleep } from 'node:timers/promises';
import { count, lte } from 'drizzle-orm';
import { Overloaded } from '#errors';
import type { Projections } from '#projections';
import { runnableTasks } from './runnable-tasks.js';

const FRESH_MS = 1000;
/** A command does not wait for a table that is being built. The last count stands in. */
const PATIENCE_MS = 250;
const RETRY_SECONDS = 30;

/** The tasks that are running or wait for a runner, in the whole installation. */
export class Backlog {
  /** The last count, and what this process has let in since. */
  private estimate = 0;
  private counted: Promise<unknown> | undefined;
  private staleAt = 0;

  constructor(
    private readonly projections: Projections,
    readonly limit: number,
  ) {}

  async size(): Promise<number> {
    const [row] = await this.projections.read(runnableTasks, (queries, table) =>
      queries.select({ size: count() }).from(table).where(lte(table.dueAt, Date.now())),
    );
    return row?.size ?? 0;
  }

  /** Takes a place for one more task, or throws. `isRepeat` spares a command that adds nothing. */
  async admit(isRepeat?: () => Promise<boolean>): Promise<void> {
    await this.assertRoom(isRepeat);
    if (this.estimate < this.limit) this.estimate++;
  }

  async assertRoom(isRepeat?: () => Promise<boolean>): Promise<void> {
    const isFirst = this.counted === undefined;
    if (performance.now() >= this.staleAt) {
      this.staleAt = Infinity;
      this.counted = Promise.race([this.recount(), sleep(PATIENCE_MS, null, { ref: false })]);
    }
    // Far from the limit, the last count will do.
    if (isFirst || this.estimate + 1 > this.limit / 2) await this.counted;
    if (this.estimate >= this.limit && !(await isRepeat?.())) {
      throw new Overloaded(`tasks are queued (MAX_QUEUED_TASKS is ${this.limit})`, RETRY_SECONDS);
    }
  }

  private async recount(): Promise<void> {
    this.estimate = await this.size().catch(() => this.estimate);
    this.staleAt = performance.now() + FRESH_MS;
  }
}
