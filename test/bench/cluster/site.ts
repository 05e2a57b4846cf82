import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Program } from '../../support/programs.js';
import { redisUrl } from '../../support/stores.js';
import { World, type Server } from '../../support/world.js';

export interface Finding {
  readonly what: string;
  readonly figures: string;
  readonly target: string;
  readonly met: boolean;
}

export const ENV = { REDIS_URL: redisUrl ?? '', LLM_CONCURRENCY: '1000' };
export const API_ONLY = ['--no-tasks', '--no-projections'];

export async function inWorld<T>(work: (world: World) => Promise<T>): Promise<T> {
  const world = await World.create('mysql');
  try {
    return await work(world);
  } finally {
    await world.close();
  }
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

export function residentMb({ child }: Program): number {
  const status = readFileSync(`/proc/${child.pid}/status`, 'utf8');
  return Number(/VmRSS:\s+(\d+)/.exec(status)?.[1]) / 1024;
}

export async function unstarted(server: Server, count: number): Promise<string[]> {
  const ids: string[] = [];
  while (ids.length < count) ids.push((await server.unstarted()).id);
  return ids;
}

/** Takes these articles to the publish gate, and gives the rate by the log's own times. */
export async function tasksPerSecond(
  world: World,
  server: Server,
  ids: readonly string[],
): Promise<number> {
  type Head = { id: number };
  const [head] = await world.store.sql<Head>('SELECT MAX(id) AS id FROM event_log');
  const began = Date.now();
  const rest = ids.values();
  const start = async (): Promise<void> => {
    for (const id of rest) await server.client.startTask(id);
  };
  await Promise.all([start(), start(), start(), start()]);
  for (let [after, gates, last] = [head?.id ?? 0, 0, 0]; ; await sleep(1000)) {
    const rows = await world.store.sql<Head & { ts: string }>(
      "SELECT id, ts FROM event_log WHERE id > ? AND type = 'human/approval_requested' ORDER BY id",
      [after],
    );
    for (const { id, ts } of rows) {
      [after, last] = [id, Date.parse(`${ts.replace(' ', 'T').replace('Z', '')}Z`)];
    }
    world.model.received.length = 0;
    if ((gates += rows.length) >= ids.length) return (ids.length * 1000) / (last - began);
  }
}
