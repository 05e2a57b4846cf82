import PQueue from 'p-queue';
import type { Limits } from '../limits.js';
import type { Job, Outcome } from './messages.js';
import { ParserWorker } from './worker.js';

const IDLE_MS = 30_000;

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

  run(job: Job, signal: AbortSignal): Promise<Outcome> {
    return this.queue.add(
      async () => {
        const worker = this.take();
        const outcome = await worker.run(job, signal);
        this.idle.set(worker, setTimeout(() => void this.retire(worker), IDLE_MS).unref());
        return outcome;
      },
      { signal },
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
