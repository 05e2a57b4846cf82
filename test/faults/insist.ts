import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, type ImprimaturClient } from '#sdk';
import type { Cluster } from './cluster.js';

const PATIENCE_MS = 90_000;
let turn = 0;

/** Asks one server after another until one answers, as a client behind a load balancer would. */
export async function insist<T>(
  cluster: Cluster,
  ask: (client: ImprimaturClient) => Promise<T>,
): Promise<T> {
  for (const deadline = performance.now() + PATIENCE_MS; ; await sleep(100)) {
    const { servers } = cluster;
    try {
      return await ask(servers[turn++ % servers.length] as ImprimaturClient);
    } catch (error) {
      // `fetch` throws a TypeError for a connection that is refused or cut.
      const mayPass =
        error instanceof ApiError ? error.status === 503 : (error as Error).name === 'TypeError';
      if (!mayPass || performance.now() > deadline) throw error;
    }
  }
}
