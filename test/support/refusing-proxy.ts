import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A proxy that leads nowhere, and notes where it was asked to. */
export class RefusingProxy {
  readonly asked: string[] = [];
  private readonly server = createServer(({ url = '' }, response) => {
    this.asked.push(url);
    response.writeHead(403).end();
  }).on('connect', ({ url = '' }, socket) => {
    this.asked.push(url);
    socket.on('error', () => undefined).end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });

  static async start(): Promise<RefusingProxy> {
    const proxy = new RefusingProxy();
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  /** Every call goes to it, but those to the services at these URLs. */
  settings(...direct: string[]): Record<string, string> {
    const url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    const hosts = new Set(direct.map((one) => new URL(one).host));
    return { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: [...hosts].join(',') };
  }

  async close(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }
}
