import { setTimeout as sleep } from 'node:timers/promises';
import { Queue, WaitingError, Worker, type Job, type JobsOptions } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Advance, Line } from '#engine';

const JOB = 'AdvanceTask';
const JOBS_A_CALL = 500;
/** If Redis is away, the leases run out by themselves. */
const HAND_BACK_MS = 2000;

interface Parts {
  readonly client: Redis;
  /** A connection of the line's own, whose commands wait while Redis is away. */
  readonly patient: Redis;
  readonly prefix: string;
  readonly leaseMs: number;
  readonly report: (error: unknown) => void;
  readonly lane: string;
  readonly advance: Advance;
  readonly concurrency: number;
}

/** A line that every worker takes from. A job's lock is the lease, and its data is a task's id. */
export class BullLine implements Line {
  readonly isShared = true;
  private readonly queue: Queue<string>;
  private readonly worker: Worker<string>;
  private readonly runs = new Set<Promise<void>>();
  private readonly handBacks: Promise<unknown>[] = [];
  private isClosing = false;

  constructor(private readonly parts: Parts) {
    const { client, patient, prefix, leaseMs, report, lane, concurrency } = parts;
    this.queue = new Queue<string>(lane, {
      connection: client,
      prefix,
      // The check would be made once, and Redis may be away just then.
      skipVersionCheck: true,
      skipWaitingForReady: true,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    this.worker = new Worker<string>(lane, (job, token) => this.process(job, token), {
      connection: patient,
      prefix,
      concurrency,
      lockDuration: leaseMs,
      // A job is marked by one check and taken back by the next, once its lock has gone.
      stalledInterval: leaseMs / 4,
      // Only the log says that a task is over.
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      runRetryDelay: 1000,
    });
    this.queue.on('error', report);
    this.worker.on('error', (error) => isLostLease(error) || report(error));
  }

  get isOpen(): boolean {
    return this.parts.client.status === 'ready';
  }

  async wake(taskId: string, urgent: boolean): Promise<void> {
    await this.queue.add(JOB, taskId, optionsFor(taskId, urgent, true));
  }

  async offer(taskIds: readonly string[], urgent: boolean): Promise<void> {
    const jobs = taskIds.map((data) => ({
      name: JOB,
      data,
      opts: optionsFor(data, urgent, false),
    }));
    for (let from = 0; from < jobs.length; from += JOBS_A_CALL) {
      await this.queue.addBulk(jobs.slice(from, from + JOBS_A_CALL));
    }
  }

  waiting(): Promise<number> {
    return this.queue.getWaitingCount();
  }

  async close(): Promise<void> {
    this.isClosing = true;
    await this.worker.pause(true);
    await Promise.all(this.runs);
    await Promise.race([
      Promise.allSettled(this.handBacks),
      sleep(HAND_BACK_MS, null, { ref: false }),
    ]);
    // Without force, it would wait for a connection that may never come.
    await this.worker.close(true);
    await this.queue.close();
    this.parts.patient.disconnect();
  }

  private async process(job: Job<string>, token: string | undefined): Promise<void> {
    if (!this.isClosing) {
      const run = this.parts.advance(job.data);
      this.runs.add(run);
      await run;
      this.runs.delete(run);
    }
    if (!this.isClosing) return;
    const handBack = job.moveToWait(token);
    this.handBacks.push(handBack);
    await handBack;
    throw new WaitingError();
  }
}

/** A task is in line once. BullMQ takes from the end that `lifo` adds to. */
function optionsFor(taskId: string, lifo: boolean, keepLastIfActive: boolean): JobsOptions {
  return { lifo, deduplication: { id: taskId, keepLastIfActive } };
}

/** Another worker has the task by now, and the claim in the log has settled which of us goes on. */
function isLostLease({ message }: Error): boolean {
  return /could not renew lock|Missing (lock|key) for job|Lock mismatch|not in the active/.test(
    message,
  );
}
