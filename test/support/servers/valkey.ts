import { join } from 'node:path';
import { Redis } from 'ioredis';
import { binaries } from './binaries.js';
import { startServer, type Address, type Server } from './server.js';

export const VALKEY = { name: 'valkey', spec: 'valkey-server', variable: 'VALKEY_BIN' };

export const urlOf = ({ host, port }: Address): string => `redis://${host}:${port}`;

/** Sends one command on a connection of its own. */
export async function tellValkey(
  url: string,
  command: string,
  ...args: string[]
): Promise<unknown> {
  const client = new Redis(url, { retryStrategy: () => null }).on('error', () => undefined);
  try {
    return await client.call(command, ...args);
  } finally {
    client.disconnect();
  }
}

/** A throw-away Valkey that keeps nothing on disk. `VALKEY_BIN` may name the folder of its program. */
export async function startValkey(): Promise<Server> {
  const bin = await binaries(VALKEY);
  return startServer('valkey', {
    user: 'default',
    stopSignal: 'SIGKILL',
    prepare: async (folder, { host, port }) => ({
      command: join(bin, 'valkey-server'),
      args: ['--bind', host, '--port', String(port), '--dir', folder, '--save', ''],
    }),
    ping: (address) => tellValkey(urlOf(address), 'PING'),
  });
}
