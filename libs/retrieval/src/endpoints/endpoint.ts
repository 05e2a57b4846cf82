import type { Redact, RerankSettings, Settings } from '#config';
import type { Connection } from './connection.js';

export interface Outbound {
  readonly proxy: Settings['proxy'];
  readonly redact: Redact;
}

export interface Patience {
  readonly timeoutMs: number;
  readonly signal: AbortSignal | undefined;
}

/** `rejected` is about the request, so a smaller or different one may pass. */
export class EndpointFault extends Error {
  constructor(
    readonly kind: 'rejected' | 'timeout' | 'failed',
    message: string,
  ) {
    super(message);
  }
}

export const isFault = (error: unknown, kind: EndpointFault['kind']): boolean =>
  error instanceof EndpointFault && error.kind === kind;

/** A JSON endpoint whose client is loaded on first use. */
export class Endpoint {
  private connection: Promise<Connection> | undefined;

  constructor(
    private readonly service: RerankSettings,
    private readonly outbound: Outbound,
  ) {}

  /** `url` is a whole one, or a path under the service's. */
  async post(url: string, body: object, patience: Patience): Promise<unknown> {
    this.connection ??= import('./connection.js').then(
      ({ Connection }) => new Connection(this.service, this.outbound),
    );
    return (await this.connection).post(url, { model: this.service.model, ...body }, patience);
  }

  async close(): Promise<void> {
    await (await this.connection)?.close();
  }
}
