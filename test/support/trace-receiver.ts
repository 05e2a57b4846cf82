import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

interface WireSpan {
  name: string;
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  attributes: { key: string; value: Record<string, unknown> }[];
}
type Body = { resourceSpans: { scopeSpans: { spans: WireSpan[] }[] }[] };

export type SeenSpan = Omit<WireSpan, 'attributes'> & { has: Record<string, unknown> };

/** Accepts any request, as a collector or LangSmith would, and keeps it. */
export class TraceReceiver {
  readonly received: { path: string; headers: IncomingHttpHeaders; body: string }[] = [];
  private readonly server = createServer((request, response) => {
    void buffer(request).then((bytes) => {
      this.received.push({
        path: request.url ?? '',
        headers: request.headers,
        body: String(bytes),
      });
      response.end();
    });
  });

  static async start(): Promise<TraceReceiver> {
    const receiver = new TraceReceiver();
    await once(receiver.server.listen(0, '127.0.0.1'), 'listening');
    return receiver;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  get text(): string {
    return this.received.map(({ body }) => body).join('\n');
  }

  /** Of requests in OTLP's JSON form. */
  get spans(): SeenSpan[] {
    return this.received
      .flatMap(({ body }) => (JSON.parse(body) as Body).resourceSpans)
      .flatMap(({ scopeSpans }) => scopeSpans.flatMap(({ spans }) => spans))
      .map(({ attributes, ...span }) => ({
        ...span,
        has: Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]])),
      }));
  }

  async close(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }
}
