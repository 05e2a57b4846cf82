import PQueue from 'p-queue';
import { Overloaded } from '#errors';
import type { Limits } from '../limits.js';
import type { Job, Outcome } from './messages.js';
import { ParserWorker } from './worker.js';

const IDLE_MS = 30_000;
/** For each worker. Every job that waits holds its file in memory. */
const MAX_WAITING = 16;

/** Starts workers as files come, uses them again, and lets them go when files stop coming. */
export class WorkerPool {
  private readonly queue: PQueue;
  private readonly idle = new Map<ParserWorker, NodeJS.Timeout>();

  constructor(
    private readonly script: string,
    private readonly limits: Limits,
  ) {
    this.queue = new PQueue({ concurrency: limits.workers });
  }

  /** A person's job goes first, but may be refused. Whoever is `patient` limits their own. */
  async run(job: Job, signal: AbortSignal, patient = false): Promise<Outcome> {
    const priority = patient ? 0 : 1;
    if (!patient && this.queue.sizeBy({ priority }) >= MAX_WAITING * this.limits.workers) {
      throw new Overloaded('files are waiting to be read or written', 10);
    }
    return this.queue.add(
      async () => {
        const worker = this.take();
        const outcome = await worker.run(job, signal);
        this.idle.set(worker, setTimeout(() => void this.retire(worker), IDLE_MS).unref());
        return outcome;
      },
      { signal, priority },
    );
  }

  /** Ends the idle workers. A busy one ends when its job's signal is aborted. */
  async close(): Promise<void> {
    await Promise.all([...this.idle.keys()].map((worker) => this.retire(worker)));
  }

  private take(): ParserWorker {
    for (const [worker, timer] of this.idle) {
      clearTimeout(timer);
      this.idle.delete(worker);
      if (worker.isAlive) return worker;
    }
    return new ParserWorker(this.script, this.limits);
  }

  private retire(worker: ParserWorker): Promise<void> {
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
    return worker.stop();
  }
}
