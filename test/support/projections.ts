import type { Job, ProjectionStatus } from '#projections';
import { eventually } from './eventually.js';
import type { Server } from './world.js';

export async function projectionsOf(server: Server): Promise<ProjectionStatus[]> {
  return (await server.client.projections.list()).items;
}

/** Asks for the job on every projection, and waits until none is at work. */
export async function onEveryProjection(server: Server, job: Job): Promise<ProjectionStatus[]> {
  for (const { name } of await projectionsOf(server)) await server.client.projections[job](name);
  return eventually(`every ${job}`, async () => {
    const all = await projectionsOf(server);
    const builds = all.flatMap((one) => one.builds);
    return builds.every(({ state }) => state !== 'running' && state !== 'paused') && all;
  });
}

export async function readiness({ url }: Server): Promise<[status: number, body: string]> {
  const response = await fetch(`${url}/readyz`);
  return [response.status, await response.text()];
}

export const whenReady = (server: Server): Promise<unknown> =>
  eventually('readiness', async () => (await readiness(server))[0] === 200);
