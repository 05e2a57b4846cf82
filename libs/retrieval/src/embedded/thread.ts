import { Worker } from 'node:worker_threads';
import { packagePath } from '#config';
import { messageOf, Refusal } from '#errors';

export interface Files {
  readonly index: string;
  readonly cache: string;
}

export interface Assignment {
  readonly role: 'reader' | 'writer';
  readonly files: Files;
}

export interface Call {
  readonly id: number;
  readonly method: string;
  readonly args: unknown[];
}

export interface Answer {
  readonly id: number;
  readonly result?: unknown;
  readonly fault?: string;
}

type Methods = Record<string, (...args: never[]) => unknown>;

/** Runs methods in a thread, in order. It starts on first use, and again if it has died. */
export class Thread<Remote extends Methods> {
  private worker: Worker | undefined;
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private calls = 0;
  private closed = false;

  constructor(private readonly assignment: Assignment) {}

  call<Name extends keyof Remote & string>(
    method: Name,
    ...args: Parameters<Remote[Name]>
  ): Promise<ReturnType<Remote[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new Refusal('unavailable', 'The search index is closed.');
      const id = this.calls++;
      const worker = (this.worker ??= this.start());
      worker.postMessage({ id, method, args } satisfies Call);
      worker.ref();
      this.waiting.set(id, ({ result, fault }) => {
        this.waiting.delete(id);
        // An idle thread must not keep a command from ending.
        if (this.waiting.size === 0) worker.unref();
        if (fault === undefined) resolve(result as ReturnType<Remote[Name]>);
        else reject(new Refusal('unavailable', fault));
      });
    });
  }

  /** Lets the calls that were already made finish. */
  async close(): Promise<void> {
    const last = this.worker && (this as Thread<Methods>).call('close');
    this.closed = true;
    await Promise.allSettled([last]);
    await this.worker?.terminate();
  }

  private start(): Worker {
    const script = packagePath('dist/libs/retrieval/src/embedded/worker.js');
    const worker = new Worker(script, { workerData: this.assignment, execArgv: [] });
    let cause = 'its thread ended';
    worker.on('message', (answer: Answer) => this.waiting.get(answer.id)?.(answer));
    worker.on('error', (error) => (cause = messageOf(error)));
    worker.on('exit', () => {
      this.worker = undefined;
      const fault = `The search index at ${this.assignment.files.index} failed: ${cause}`;
      for (const [id, settle] of this.waiting) settle({ id, fault });
    });
    return worker;
  }
}
