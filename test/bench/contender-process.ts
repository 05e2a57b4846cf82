import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Batch, BatchTime, DatabaseAddress, Order } from './contender.js';

/** The harness's end of `runContender`. */
export interface ContenderProcess {
  run(batch: Batch): Promise<BatchTime>;
  stop(): Promise<void>;
}

export async function startContender(
  program: URL,
  address: DatabaseAddress,
): Promise<ContenderProcess> {
  // Its output goes to stderr, which leaves stdout to the report.
  const child = fork(program, [JSON.stringify(address)], { stdio: ['ignore', 2, 2, 'ipc'] });
  const exited = once(child, 'exit');
  const failure = (): Error =>
    new Error(`${program.pathname} ended with ${child.exitCode ?? child.signalCode}`);

  const order = (message: Order): void => void child.send(message);
  const answer = (): Promise<unknown> =>
    new Promise((resolve, reject) => {
      child.once('message', resolve);
      exited.then(() => reject(failure()), reject);
    });

  await answer();
  return {
    async run(batch) {
      order(batch);
      return (await answer()) as BatchTime;
    },
    async stop() {
      order('stop');
      await exited;
      if (child.exitCode !== 0) throw failure();
    },
  };
}
