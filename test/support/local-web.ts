import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Network } from '#web';

export interface Visit {
  readonly method: string | undefined;
  /** Host and path, as the client asked for them. */
  readonly address: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

type Answer = (response: ServerResponse, visit: Visit) => unknown;

/** What every name resolves to unless a test says otherwise. It is never dialled. */
export const PUBLIC_ADDRESS = '93.184.216.34';

export const json =
  (body: unknown, status = 200, headers = {}): Answer =>
  (response) =>
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify(body));

export const redirect =
  (location: string): Answer =>
  (response) =>
    response.writeHead(302, { location }).end();

export function html(title: string, paragraphs: readonly string[], date?: string): Answer {
  const dated = date ? `<meta property="article:published_time" content="${date}T08:00:00Z">` : '';
  const body = paragraphs.map((one) => `<p>${one}</p>`).join('');
  return (response) =>
    response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
      .end(
        `<!doctype html><html><head><title>${title}</title>${dated}</head><body><article>${body}</article></body></html>`,
      );
}

/** One loopback server that stands in for every site and search service, and notes all that it gets. */
export class LocalWeb {
  readonly visits: Visit[] = [];
  /** By host and path, or by path alone. */
  readonly routes = new Map<string, Answer>();
  readonly addresses = new Map<string, () => string[]>();
  readonly dialled: string[] = [];
  /** Whatever it is asked to dial, it reaches this server or one that a test names, on loopback. */
  readonly network: Network = {
    resolve: async (host) => this.addresses.get(host)?.() ?? [PUBLIC_ADDRESS],
    connect: async (host, port, signal) => {
      this.dialled.push(`${host}:${port}`);
      const socket = connect({ host: '127.0.0.1', port: this.detour ?? this.port, signal });
      await once(socket, 'connect');
      return socket;
    },
  };
  detour: number | undefined;
  private readonly server = createServer((request, response) => {
    void text(request).then((body) => {
      const { method, headers, url = '' } = request;
      const visit = { method, headers, body, address: `${headers.host}${url}` };
      this.visits.push(visit);
      const [path = ''] = url.split('?');
      const answer = this.routes.get(`${headers.host}${path}`) ?? this.routes.get(path);
      return answer ? answer(response, visit) : response.writeHead(404).end();
    });
  });

  static async start(): Promise<LocalWeb> {
    const web = new LocalWeb();
    await once(web.server.listen(0, '127.0.0.1'), 'listening');
    return web;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  reset(): void {
    this.visits.length = this.dialled.length = 0;
    this.routes.clear();
    this.addresses.clear();
    this.detour = undefined;
  }

  async close(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }
}
