import { Worker } from 'node:worker_threads';
import { packagePath } from '#config';
import { messageOf, Refusal } from '#errors';
import type { Answer, Call, Methods } from './serve.js';

/** Calls methods in a thread. It starts on first use, and again if it has died. */
export class Thread<Remote extends Methods> {
  private worker: Worker | undefined;
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private calls = 0;
  private closed = false;

  constructor(
    private readonly script: string,
    private readonly workerData: unknown,
    private readonly name: string,
  ) {}

  call<Name extends keyof Remote & string>(
    method: Name,
    ...args: Parameters<Remote[Name]>
  ): Promise<Awaited<ReturnType<Remote[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new Refusal('unavailable', `${this.name} is closed.`);
      const id = this.calls++;
      const worker = (this.worker ??= this.start());
      worker.postMessage({ id, method, args } satisfies Call);
      worker.ref();
      this.waiting.set(id, ({ result, fault }) => {
        this.waiting.delete(id);
        // An idle thread must not keep a command from ending.
        if (this.waiting.size === 0) worker.unref();
        if (fault === undefined) resolve(result as Awaited<ReturnType<Remote[Name]>>);
        else reject(new Refusal('unavailable', fault));
      });
    });
  }

  /** Blocking calls that were already made finish first. */
  async close(): Promise<void> {
    const last = this.worker && (this as Thread<Methods>).call('close');
    this.closed = true;
    await Promise.allSettled([last]);
    await this.worker?.terminate();
  }

  private start(): Worker {
    const script = packagePath(`dist/programs/${this.script}`);
    const worker = new Worker(script, { workerData: this.workerData, execArgv: [] });
    let cause = 'its thread ended';
    worker.on('message', (answer: Answer) => this.waiting.get(answer.id)?.(answer));
    worker.on('error', (error) => (cause = messageOf(error)));
    worker.on('exit', () => {
      this.worker = undefined;
      const fault = `${this.name} failed: ${cause}`;
      for (const [id, settle] of this.waiting) settle({ id, fault });
    });
    return worker;
  }
}
