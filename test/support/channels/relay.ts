import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { deferred } from '../deferred.js';

export interface Request {
  readonly method: string;
  readonly url: string;
  readonly headers: Record<string, string>;
  readonly body: Buffer;
}

export interface Reply {
  readonly status: number;
  readonly headers?: Record<string, string>;
  readonly body: string;
}

export type Service = (request: Request) => Reply | Promise<Reply>;

/** Hold the request or its reply until `release`, drop the reply, or answer in the service's place. */
export type Fault = 'hold request' | 'hold reply' | 'drop reply' | Reply;

export interface Trap {
  readonly sprung: Promise<void>;
  /** Resolves once the service has acted on the request. */
  release(): Promise<void>;
}

/** A local server in front of a service, where a test can lie in wait for one request. */
export class Relay {
  readonly seen: Request[] = [];
  private readonly traps: {
    pattern: RegExp;
    spring: (request: Request) => Promise<Reply | null>;
  }[] = [];
  private readonly server: Server;

  private constructor(private readonly service: Service) {
    this.server = createServer((incoming, outgoing) => {
      void this.answer(incoming).then((reply) =>
        reply
          ? outgoing.writeHead(reply.status, reply.headers).end(reply.body)
          : incoming.socket.destroy(),
      );
    });
  }

  static async to(service: Service): Promise<Relay> {
    const relay = new Relay(service);
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    return relay;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** For the next request whose "METHOD /path?query" matches. */
  trap(pattern: RegExp, fault: Fault): Trap {
    const [sprung, released, done] = [deferred(), deferred(), deferred()];
    const spring = async (request: Request): Promise<Reply | null> => {
      if (typeof fault !== 'string') return (sprung.resolve(), fault);
      const early = fault === 'hold request' ? undefined : await this.service(request);
      sprung.resolve();
      if (fault === 'drop reply') return null;
      await released.promise;
      const reply = early ?? (await this.service(request));
      done.resolve();
      return reply;
    };
    this.traps.push({ pattern, spring });
    return { sprung: sprung.promise, release: () => (released.resolve(), done.promise) };
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  private async answer(incoming: IncomingMessage): Promise<Reply | null> {
    const { method = '', url = '' } = incoming;
    const headers = incoming.headers as Record<string, string>;
    const request = { method, url, headers, body: await buffer(incoming) };
    this.seen.push(request);
    const at = this.traps.findIndex(({ pattern }) => pattern.test(`${method} ${url}`));
    const [trap] = at < 0 ? [] : this.traps.splice(at, 1);
    return trap ? trap.spring(request) : this.service(request);
  }
}
