import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

/** The fetcher's only way out, to a page or to a proxy. */
export interface Network {
  resolve(host: string): Promise<string[]>;
  connect(host: string, port: number, signal: AbortSignal): Promise<Socket>;
}

/** Short enough to leave time for a host's next address. */
const CONNECT_MS = 8000;

export const systemNetwork: Network = {
  resolve: async (host) => (await lookup(host, { all: true })).map(({ address }) => address),
  async connect(host, port, signal) {
    const socket = connect({ host, port, signal });
    const timer = setTimeout(() => socket.destroy(new Error('connecting timed out')), CONNECT_MS);
    await once(socket, 'connect').finally(() => clearTimeout(timer));
    return socket;
  },
};
