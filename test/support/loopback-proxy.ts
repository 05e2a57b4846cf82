import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';

/** A tunnelling proxy that notes what it is asked for, and leads only to one loopback port. */
export class LoopbackProxy {
  readonly tunnels: { target: string | undefined; authorization: string | undefined }[] = [];
  private readonly sockets: Duplex[] = [];
  private readonly server = createServer();

  static async before(port: number): Promise<LoopbackProxy> {
    const proxy = new LoopbackProxy();
    proxy.server.on('connect', (request, socket) => proxy.tunnel(request, socket, port));
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  get address(): string {
    return `127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  async close(): Promise<void> {
    for (const socket of this.sockets) socket.destroy();
    await once(this.server.close(), 'close');
  }

  private tunnel({ url, headers }: IncomingMessage, client: Duplex, port: number): void {
    this.tunnels.push({ target: url, authorization: headers['proxy-authorization'] });
    const upstream = connect(port, '127.0.0.1');
    this.sockets.push(client, upstream);
    client.on('error', () => upstream.destroy());
    upstream.on('error', () => client.destroy());
    client.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    client.pipe(upstream).pipe(client);
  }
}
