import type { Batch } from './contender.js';
import { startContender, type ContenderProcess } from './contender-process.js';
import type { Database } from './database.js';
import { serverCpuMs } from './server-cpu.js';

export const CONCURRENCY = 32;

export interface RoundPlan {
  /** Untimed tasks, which fill the pools and let the JIT compiler finish. */
  warmUp: number;
  /** Timed tasks at each concurrency. */
  tasks: number;
}

/** One round's figures. CPU and bytes are per task, and CPU includes the database server's. */
export interface Figures {
  serialTasksPerSecond: number;
  concurrentTasksPerSecond: number;
  serialCpuMs: number;
  concurrentCpuMs: number;
  /** The database server's share of `concurrentCpuMs`. */
  concurrentServerCpuMs: number;
  diskKb: number;
  rowKb: number;
}

async function time(contender: ContenderProcess, database: Database, batch: Batch) {
  const serverBefore = serverCpuMs(database.serverPid);
  const { seconds, cpuMs } = await contender.run(batch);
  const serverMs = serverCpuMs(database.serverPid) - serverBefore;
  return {
    tasksPerSecond: batch.tasks / seconds,
    cpuMs: (cpuMs + serverMs) / batch.tasks,
    serverCpuMs: serverMs / batch.tasks,
  };
}

/** Measures a new process of the contender on an empty database. */
export async function runRound(
  program: URL,
  database: Database,
  { warmUp, tasks }: RoundPlan,
): Promise<Figures> {
  await database.create();
  const contender = await startContender(program, database.address);
  await contender.run({ firstTask: 0, tasks: warmUp, concurrency: CONCURRENCY });

  const before = await database.size();
  const serial = await time(contender, database, { firstTask: warmUp, tasks, concurrency: 1 });
  const concurrent = await time(contender, database, {
    firstTask: warmUp + tasks,
    tasks,
    concurrency: CONCURRENCY,
  });
  await contender.stop();
  const after = await database.size();
  await database.drop();

  const kbPerTask = (bytes: number): number => bytes / 1024 / (2 * tasks);
  return {
    serialTasksPerSecond: serial.tasksPerSecond,
    concurrentTasksPerSecond: concurrent.tasksPerSecond,
    serialCpuMs: serial.cpuMs,
    concurrentCpuMs: concurrent.cpuMs,
    concurrentServerCpuMs: concurrent.serverCpuMs,
    diskKb: kbPerTask(after.diskBytes - before.diskBytes),
    rowKb: kbPerTask(after.rowBytes - before.rowBytes),
  };
}
