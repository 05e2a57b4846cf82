import { get, type ClientRequest } from 'node:http';
import type { Server } from '../../support/world.js';
import { ENV, inWorld, median, tasksPerSecond, unstarted, type Finding } from './site.js';

const STREAMS = 1000;
const TASKS = 150;
const ROUNDS = 3;

function listen({ url, token }: Server, path: string): Promise<ClientRequest> {
  const headers = { authorization: `Bearer ${token}`, accept: 'text/event-stream' };
  return new Promise((resolve, reject) => {
    const request = get(`${url}/api/v1${path}`, { headers, agent: false }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`${path} gave ${response.statusCode}`));
      response.on('error', () => undefined).once('data', () => resolve(request));
    }).on('error', reject);
  });
}

/** One process holds the streams and runs the tasks, so that they have to share its thread. */
export function streams(): Promise<Finding[]> {
  return inWorld(async (world) => {
    const server = await world.serve(ENV);
    const waiting = await unstarted(server, TASKS);
    await tasksPerSecond(world, server, waiting);
    const kinds: Record<string, (index: number, running: string[]) => string> = {
      'changes, as screens have': (index, running) => `/changes?task=${running[index % TASKS]}`,
      "waiting tasks' events": (index) => `/tasks/${waiting[index % TASKS]}/events`,
      "the running tasks' events": (index, running) => `/tasks/${running[index % TASKS]}/events`,
    };
    const rates = new Map<string, number[]>(['', ...Object.keys(kinds)].map((kind) => [kind, []]));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [kind, taken] of rates) {
        const open: ClientRequest[] = [];
        const running = await unstarted(server, TASKS);
        const pathOf = kinds[kind];
        while (pathOf && open.length < STREAMS)
          open.push(await listen(server, pathOf(open.length, running)));
        taken.push(await tasksPerSecond(world, server, running));
        for (const request of open) request.destroy();
      }
    }
    const without = median(rates.get('') ?? []);
    return Object.keys(kinds).map((kind) => {
      const beside = median(rates.get(kind) ?? []);
      return {
        what: `Tasks/s, without and with 1,000 streams of ${kind}`,
        figures: `${without.toFixed(1)} and ${beside.toFixed(1)} (${(beside / without).toFixed(2)}×)`,
        target: '0.8×',
        met: beside / without >= 0.8,
      };
    });
  });
}
