import { fork, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { messageOf, Refusal } from '#errors';
import { tooLarge, type Limits } from '../limits.js';
import { OVER_MEMORY, type Job, type Outcome } from './messages.js';

/**
 * A process, not a thread: a thread's buffers cannot be limited, and one that runs out of memory can
 * take the server with it. It gets no settings, so a file that took it over would find no key there.
 */
export class ParserWorker {
  private readonly child: ChildProcess;
  private readonly ended: Promise<Refusal>;
  isAlive = true;

  constructor(
    script: string,
    private readonly limits: Limits,
  ) {
    this.child = fork(script, [String(limits.memoryMb)], {
      execArgv: [`--max-old-space-size=${limits.memoryMb}`],
      env: {},
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    let output = '';
    this.child.stderr?.on('data', (chunk) => (output = (output + String(chunk)).slice(-20_000)));
    this.ended = new Promise<Refusal>((resolve) => {
      this.child.on('error', (error) => resolve(crashed(messageOf(error))));
      this.child.on('close', (code, signal) => {
        const isMemory = output.includes(OVER_MEMORY) || output.includes('out of memory');
        const what = `Reading it takes more than the limit of ${limits.memoryMb} MB of memory`;
        resolve(isMemory ? tooLarge(what) : crashed(signal ?? `exit code ${code}`));
      });
    }).finally(() => (this.isAlive = false));
  }

  /** If this rejects, the worker is gone. */
  async run(job: Job, signal: AbortSignal): Promise<Outcome> {
    const { child, limits } = this;
    const done = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise<Outcome>((resolve, reject) => {
        const what = `Reading it takes longer than the limit of ${limits.timeoutMs / 1000} seconds`;
        timer = setTimeout(() => reject(tooLarge(what)), limits.timeoutMs);
        signal.addEventListener('abort', () => reject(signal.reason), { signal: done.signal });
        void this.ended.then(reject);
        child.once('message', (outcome) => resolve(outcome as Outcome));
        // A failure to send means that it has ended, which is reported with its cause.
        child.send({ ...job, limits }, () => undefined);
      });
    } catch (error) {
      await this.stop();
      throw error;
    } finally {
      clearTimeout(timer);
      done.abort();
      this.hold(false);
    }
  }

  async stop(): Promise<void> {
    this.isAlive = false;
    this.hold(true);
    this.child.kill('SIGKILL');
    await this.ended;
  }

  // An idle worker must not keep a command from ending.
  private hold(isHeld: boolean): void {
    for (const handle of [this.child, this.child.channel, this.child.stderr as Socket | null]) {
      handle?.[isHeld ? 'ref' : 'unref']();
    }
  }
}

const crashed = (cause: string): Refusal =>
  new Refusal(
    'unavailable',
    `The parser stopped while reading it (${cause}). Try again, or export the file again.`,
  );
