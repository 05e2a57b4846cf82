import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../../support/eventually.js';
import { heldAt } from '../../support/task-steps.js';
import { API_ONLY, ENV, inWorld, type Finding } from './site.js';

const LEASE_MS = 6000;
const KILLS = 5;

/** The worker that is killed is the leader too, and holds the only turn at the model. */
export function takeover(): Promise<Finding[]> {
  const env = { ...ENV, LEASE_MS: `${LEASE_MS}`, LLM_CONCURRENCY: '1' };
  return inWorld(async (world) => {
    const server = await world.serve(env, undefined, API_ONLY);
    const leases: number[] = [];
    for (let worker = await world.worker(env); leases.length < KILLS;) {
      const { id } = await heldAt({ world, server }, 'outline');
      const next = await world.worker(env);
      await sleep((LEASE_MS * leases.length) / KILLS);
      const [calls, killedAt] = [world.model.received.length, Date.now()];
      world.model.script();
      await worker.kill('SIGKILL');
      const call = await eventually('the work to resume', () => world.model.received[calls]);
      leases.push((call.at - killedAt) / LEASE_MS);
      await server.atRest(id);
      worker = next;
    }
    const [least, most] = [Math.min(...leases), Math.max(...leases)];
    const figures = `${least.toFixed(2)} to ${most.toFixed(2)}`;
    return [{ what: 'Leases from a kill to the next call', figures, target: '2', met: most <= 2 }];
  });
}
