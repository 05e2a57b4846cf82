import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { packagePath } from '#config';
import { messageOf } from '#errors';
import { toDatabaseError } from './connection.js';
import type { Answer, Joined, Order, Scan } from './scan-worker.js';

/** Enough batches to keep the thread reading while the caller commits what it made of them. */
const AHEAD = 20;

/** Reads on while the caller works, as a database server would. Each scan has a thread to itself. */
export class ScanThreads {
  private readonly open = new Set<ScanThread>();
  private spare: ScanThread | undefined;

  constructor(private readonly path: string) {}

  async *scan(scan: Scan): AsyncGenerator<Buffer[]> {
    const thread = this.spare?.alive ? this.spare : new ScanThread(this.path);
    this.spare = undefined;
    this.open.add(thread);
    try {
      yield* thread.scan(scan);
    } finally {
      await this.keep(thread);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.open].map((thread) => thread.close()));
  }

  // One is kept, since a rebuild scans many times in a row.
  private async keep(thread: ScanThread): Promise<void> {
    const other = this.spare;
    this.spare = thread;
    if (other && this.open.delete(other)) await other.close();
  }
}

class ScanThread {
  private readonly worker: Worker;
  private readonly exited: Promise<unknown>;
  private readonly waiting: ((answer: Answer) => void)[] = [];
  private ended: Answer = null;
  private closing = false;

  constructor(path: string) {
    const script = packagePath('dist/programs/sqlite-scan.js');
    this.worker = new Worker(script, { workerData: path, execArgv: [] });
    this.worker.on('message', (answer: Answer) => this.waiting.shift()?.(answer));
    let message = 'the database is closed';
    this.worker.on('error', (error) => (message = messageOf(error)));
    this.exited = new Promise((resolve) => this.worker.once('exit', resolve)).then(() => {
      this.ended = { code: undefined, message };
      for (const settle of this.waiting.splice(0)) settle(this.ended);
    });
  }

  get alive(): boolean {
    return this.ended === null;
  }

  async *scan(scan: Scan): AsyncGenerator<Buffer[]> {
    this.worker.ref();
    const asked = [this.ask(scan)];
    try {
      for (;;) {
        while (asked.length <= AHEAD) asked.push(this.ask('more'));
        const answer = await asked.shift();
        if (!answer) return;
        if ('message' in answer) throw toDatabaseError(answer.code, answer.message);
        yield valuesOf(answer);
        // While the thread is ahead nothing here waits, which would stall every request.
        await nextTurn();
      }
    } finally {
      await this.ask('stop');
      // An idle thread must not keep a command from ending.
      if (!this.closing) this.worker.unref();
    }
  }

  /** It is asked to end, since libsql does not survive being stopped in a call. */
  async close(): Promise<void> {
    this.closing = true;
    this.worker.ref();
    this.worker.postMessage('close' satisfies Order);
    await this.exited;
  }

  private ask(order: Order): Promise<Answer> {
    if (this.ended) return Promise.resolve(this.ended);
    this.worker.postMessage(order);
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}

function valuesOf({ bytes, ends }: Joined): Buffer[] {
  const all = Buffer.from(bytes);
  return ends.map((end, index) => all.subarray(index === 0 ? 0 : ends[index - 1], end));
}
