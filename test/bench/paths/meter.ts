import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Server } from '../../support/world.js';
import { spread } from '../report.js';
import { cpuMsOf } from '../server-cpu.js';
import type { Work } from './site.js';

/** A first run that is quicker than this only warms up. */
const WARM_UP_MS = 1000;
/** Runs go on for this long, with their preparation, since /proc counts in hundredths. */
const ENOUGH_MS = 400;

export interface Figures {
  /** The median of the runs. */
  readonly ms: number;
  /** The mean, over the server, its parsers and any command. */
  readonly cpuMs: number;
  /** The longest that another request waited, in any run. */
  readonly stallMs: number;
}

/** Times work on one server, while a probe sees how long others have to wait. */
export class Meter {
  private readonly probe: Worker;

  constructor({ url, program }: Server) {
    const workerData = { url, pid: program.child.pid };
    // A thread does not inherit the loader that reads TypeScript.
    const load = `import('tsx/esm/api').then(({ tsImport }) => tsImport('./probe-thread.ts', ${JSON.stringify(import.meta.url)}))`;
    this.probe = new Worker(load, { eval: true, workerData });
  }

  async measure(prepare: () => Work | Promise<Work>): Promise<Figures> {
    const first = await this.once(await prepare());
    if (first.ms > WARM_UP_MS) return first;
    const runs: Figures[] = [];
    for (const end = performance.now() + ENOUGH_MS; performance.now() < end;) {
      runs.push(await this.once(await prepare()));
    }
    return {
      ms: spread(runs.map(({ ms }) => ms)).median,
      cpuMs: runs.reduce((sum, { cpuMs }) => sum + cpuMs, 0) / runs.length,
      stallMs: Math.max(first.stallMs, ...runs.map(({ stallMs }) => stallMs)),
    };
  }

  async close(): Promise<void> {
    await this.probe.terminate();
  }

  private async once(work: Work): Promise<Figures> {
    await this.longestWait();
    const cpuBefore = cpuMsOf(process.pid).descendants;
    const began = performance.now();
    await work();
    const ms = performance.now() - began;
    const cpuMs = cpuMsOf(process.pid).descendants - cpuBefore;
    return { ms, cpuMs, stallMs: await this.longestWait() };
  }

  /** Since it was last asked. */
  private async longestWait(): Promise<number> {
    this.probe.postMessage(null);
    return ((await once(this.probe, 'message')) as [number])[0];
  }
}
