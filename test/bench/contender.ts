import assert from 'node:assert/strict';
import { on } from 'node:events';
import { CALLS_PER_TASK, instantServices, type Services } from './workload.js';

/** An empty database that already exists. The user has every right and no password. */
export interface DatabaseAddress {
  host: string;
  port: number;
  user: string;
  database: string;
}

export interface Engine {
  /** Creates the task, waits for its gate, approves it and waits until it is done. */
  runTask(task: number): Promise<void>;
  /** Waits for background work, such as projections. It is timed with the tasks. */
  settle(): Promise<void>;
  stop(): Promise<void>;
}

export interface Contender {
  /** Every model and tool call must go through `services`, which counts them. */
  start(address: DatabaseAddress, services: Services): Promise<Engine>;
}

export interface Batch {
  firstTask: number;
  tasks: number;
  concurrency: number;
}

export interface BatchTime {
  seconds: number;
  cpuMs: number;
}

/** What the harness sends. The contender answers each batch with a `BatchTime`. */
export type Order = Batch | 'stop';

async function runBatch(engine: Engine, batch: Batch): Promise<BatchTime> {
  const end = batch.firstTask + batch.tasks;
  let next = batch.firstTask;
  const client = async (): Promise<void> => {
    while (next < end) await engine.runTask(next++);
  };

  const cpuBefore = process.cpuUsage();
  const began = performance.now();
  await Promise.all(Array.from({ length: batch.concurrency }, client));
  await engine.settle();
  const seconds = (performance.now() - began) / 1000;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { seconds, cpuMs: (user + system) / 1000 };
}

/** The whole of a contender's program: starts its engine and runs what the harness orders. */
export async function runContender(contender: Contender): Promise<void> {
  const [, , address] = process.argv;
  const send = process.send?.bind(process);
  if (!send || !address) throw new Error('A contender is started by test/bench/run.ts');
  // Open connections would keep this process alive after the harness has died.
  process.once('disconnect', () => process.exit(1));

  const services = instantServices();
  const engine = await contender.start(JSON.parse(address) as DatabaseAddress, services);
  const orders = on(process, 'message') as AsyncIterable<[Order]>;
  send('ready');

  let tasks = 0;
  for await (const [order] of orders) {
    if (order === 'stop') break;
    const time = await runBatch(engine, order);
    tasks += order.tasks;
    assert.deepEqual(services.calls, {
      model: tasks * CALLS_PER_TASK.model,
      tool: tasks * CALLS_PER_TASK.tool,
    });
    send(time);
  }
  await engine.stop();
  process.exit(0);
}
