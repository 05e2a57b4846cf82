import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { messageOf, Refusal } from '#errors';

export const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Resolves to the port that it got. `setting` is the name of the port's. */
export async function listenOn(
  server: FastifyInstance,
  host: string,
  port: number,
  setting: string,
): Promise<number> {
  await server.listen({ port, host }).catch((error: unknown) => {
    throw new Refusal(
      'unavailable',
      `Cannot listen. Check HOST and ${setting}. ${messageOf(error)}`,
    );
  });
  return (server.server.address() as AddressInfo).port;
}
