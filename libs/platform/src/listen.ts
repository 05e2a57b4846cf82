import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { Settings } from '#config';
import { messageOf, Refusal } from '#errors';

export const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Where a browser finds the server. One that listens on every address is found on this machine. */
export function siteOf({ publicUrl, host, port }: Settings): string {
  return publicUrl ?? urlOf(['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host, port);
}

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
