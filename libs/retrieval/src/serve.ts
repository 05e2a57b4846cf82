import { parentPort } from 'node:worker_threads';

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

export type Methods = Record<string, (...args: never[]) => unknown>;

/** The far side of a `Thread`. `describe` words a failure for the caller. */
export function serve(methods: Methods, describe: (error: unknown) => string): void {
  async function answer({ id, method, args }: Call): Promise<void> {
    try {
      const result = await methods[method]?.(...(args as never[]));
      parentPort?.postMessage({ id, result } satisfies Answer);
    } catch (error) {
      parentPort?.postMessage({ id, fault: describe(error) } satisfies Answer);
    }
  }
  parentPort?.on('message', (call: Call) => void answer(call));
}
