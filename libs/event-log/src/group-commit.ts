import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { ExpectedVersionConflictError } from '@event-driven-io/emmett';
import { DatabaseError, hasFault, type Database, type Transaction, type Writer } from '#database';
import { messageOf, Refusal } from '#errors';
import { planCommit, type Append, type CommitPlan } from './commit-plan.js';
import { CommitStatements, type Stamp } from './commit-statements.js';
import { ERASED } from './erasure.js';
import type { Seal } from './seal.js';
import type { EventRow } from './tables.js';

const MAX_APPENDS_PER_COMMIT = 256;
/** Outlasts a frozen writer's hold on the lock, and a quick restart of the database. */
const RETRY_FOR_MS = 30_000;

export interface PendingAppend extends Append {
  /** The stream's latest version that this process has seen. */
  knownHead(): number;
  /** Called in log order, and before the next commit is planned. */
  committed(rows: EventRow[]): void;
}

type Prepare = () => Promise<PendingAppend>;

interface Job {
  readonly append: PendingAppend | Prepare;
  readonly resolve: (version: number) => void;
  readonly reject: (error: unknown) => void;
}

interface Attempt {
  readonly appends: PendingAppend[];
  readonly plan: CommitPlan;
}

/** This process's one writer. Appends that arrive during a commit share the next one. */
export class GroupCommit {
  private readonly writer: Writer;
  private readonly statements: CommitStatements;
  private readonly queue: Job[] = [];
  private readonly answers: (() => void)[] = [];
  private draining: Promise<void> | undefined;
  private closed = false;
  /** The last row that this writer committed. */
  private latest: Stamp | undefined;
  /** Whether no other process appended between this writer's last two commits. */
  private isAlone = true;

  constructor(
    database: Database,
    private readonly seal: Seal,
  ) {
    this.writer = database.openWriter();
    this.statements = new CommitStatements(database);
  }

  /**
   * Resolves to the stream's new version. A function is called while the log is locked,
   * when nobody can append, so what it prepares cannot meet a conflict.
   */
  submit(append: PendingAppend | Prepare): Promise<number> {
    if (this.closed) return Promise.reject(new Refusal('unavailable', 'Shutting down.'));
    return new Promise((resolve, reject) => {
      this.queue.push({ append, resolve, reject });
      this.draining ??= this.drain();
    });
  }

  /** For an erasure that is on record already. */
  blank({ streamId, seq }: Pick<EventRow, 'streamId' | 'seq'>): Promise<void> {
    return this.writer.transaction((tx) => this.statements.blank(tx, streamId, seq - 1));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.draining;
    this.writer.close();
  }

  private async drain(): Promise<void> {
    do {
      do await nextTurn();
      while (this.answers.length > this.queue.length);
      const jobs = this.takeJobs();
      try {
        this.settle(jobs, await this.commit(jobs));
      } catch (error) {
        for (const job of jobs) job.reject(error);
      }
    } while (this.queue.length > 0);
    this.draining = undefined;
  }

  // An append that is prepared under the lock reads committed events, so it goes alone.
  private takeJobs(): Job[] {
    const alone = this.queue.findIndex((job) => typeof job.append === 'function');
    const count = alone === -1 ? this.queue.length : Math.max(alone, 1);
    return this.queue.splice(0, Math.min(count, MAX_APPENDS_PER_COMMIT));
  }

  private settle(jobs: Job[], { appends, plan }: Attempt): void {
    appends.forEach((append, index) => {
      const [job, outcome] = [jobs[index], plan.outcomes[index]];
      if (!job || !outcome) return;
      if ('actual' in outcome) return job.reject(conflict(outcome.actual, append.expected));
      append.committed(outcome.rows);
      this.answer(() => job.resolve(append.expected + outcome.rows.length));
    });
  }

  /**
   * One answer for each turn of the event loop. Answered all at once, busy callers fall into step:
   * the database idles while they all work, and then they all idle while it commits. This way the
   * next commit starts when half of them are back, and runs while the other half works.
   */
  private answer(resolve: () => void): void {
    const next = (): void => {
      this.answers.shift()?.();
      if (this.answers.length > 0) setImmediate(next);
    };
    if (this.answers.push(resolve) === 1) queueMicrotask(next);
  }

  private async commit(jobs: Job[]): Promise<Attempt> {
    const deadline = performance.now() + RETRY_FOR_MS;
    /** Attempts that may have been committed, or may yet be. At most one of them can be. */
    const doubtful: Attempt[] = [];
    for (let [delay, isFirst] = [5, true]; ; [delay, isFirst] = [Math.min(delay * 2, 500), false]) {
      try {
        const attempt =
          (isFirst && (await this.commitHopefully(jobs, doubtful))) ||
          (await this.writer.transaction((tx) => this.commitUnderLock(tx, jobs, doubtful)));
        const last = attempt.plan.rows.at(-1);
        if (last) this.latest = { id: last.id, mac: last.mac };
        return attempt;
      } catch (error) {
        const mayPass = hasFault(error, 'transient') || hasFault(error, 'duplicate');
        if (!mayPass || this.closed || performance.now() > deadline) {
          throw doubtful.length > 0 && error instanceof DatabaseError
            ? outcomeUnknown(error)
            : error;
        }
        await sleep(delay);
      }
    }
  }

  /**
   * While no other process appends, the ids and heads that this one has seen are right and need no
   * query. Should one be stale all the same, the insert is refused.
   */
  private async commitHopefully(jobs: Job[], doubtful: Attempt[]): Promise<Attempt | undefined> {
    const { latest, statements, writer } = this;
    const appends = jobs.flatMap(({ append }) => (typeof append === 'function' ? [] : [append]));
    if (!latest || !this.isAlone || appends.length === 0) return undefined;
    const plan = this.plan(appends, (append) => append.knownHead(), latest.id);
    if (plan.rows.length === 0 || plan.rows.some(({ type }) => type === ERASED)) return undefined;
    try {
      return (await statements.commitAfter(writer, latest, plan.rows))
        ? { appends, plan }
        : undefined;
    } catch (error) {
      if (hasFault(error, 'transient')) doubtful.push({ appends, plan });
      throw error;
    }
  }

  private async commitUnderLock(
    tx: Transaction,
    jobs: Job[],
    doubtful: Attempt[],
  ): Promise<Attempt> {
    const { statements } = this;
    const lastId = await statements.lock(tx);
    for (const attempt of doubtful) {
      const [first] = attempt.plan.rows;
      if (first && (await statements.holds(tx, first))) return attempt;
    }
    this.isAlone = lastId === (this.latest?.id ?? lastId);
    const appends: PendingAppend[] = [];
    for (const { append } of jobs) {
      appends.push(typeof append === 'function' ? await append() : append);
    }
    const streamIds = appends.map(({ streamId }) => streamId);
    const heads = await statements.heads(tx, streamIds);
    const plan = this.plan(appends, ({ streamId }) => heads.get(streamId) ?? 0, lastId);
    await statements.insert(tx, plan.rows);
    for (const { type, streamId, seq } of plan.rows) {
      if (type === ERASED) await statements.blank(tx, streamId, seq - 1);
    }
    doubtful.push({ appends, plan });
    return { appends, plan };
  }

  private plan(
    appends: PendingAppend[],
    headOf: (append: PendingAppend) => number,
    lastId: number,
  ): CommitPlan {
    return planCommit(appends, headOf, lastId, new Date().toISOString(), this.seal);
  }
}

export function conflict(actual: number, expected: number): ExpectedVersionConflictError {
  return new ExpectedVersionConflictError(BigInt(actual), BigInt(expected));
}

function outcomeUnknown(error: unknown): Refusal {
  return new Refusal(
    'unavailable',
    `The database went away during the commit, so it may or may not be saved. ${messageOf(error)}`,
  );
}
