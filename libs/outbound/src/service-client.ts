import { Readable } from 'node:stream';
import { EnvHttpProxyAgent, request } from 'undici';
import type { Settings } from '#config';
import { messageOf } from '#errors';
import { Overdue, withDeadline } from './deadline.js';

const MAX_REPLY_BYTES = 16 * 2 ** 20;

export interface ServiceRequest {
  readonly headers?: Readonly<Record<string, string>>;
  /** With a body it is a POST, and without one a GET. */
  readonly body?: string | Uint8Array;
  readonly signal?: AbortSignal | undefined;
}

export interface ServiceReply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly text: string;
}

/** No whole reply came. Unless `sent`, the body never left, so the service cannot have acted. */
export class Unanswered extends Error {
  constructor(
    message: string,
    readonly sent: boolean,
  ) {
    super(message);
  }
}

/** Calls services whose addresses an operator has set. It sends once, and follows no redirect. */
export class ServiceClient {
  private readonly dispatcher: EnvHttpProxyAgent;

  constructor(
    proxy: Settings['proxy'],
    private readonly timeoutMs: number,
  ) {
    // A connection that is kept may be closed under the next request, whose outcome is then unknown.
    const options = { pipelining: 0, maxResponseSize: MAX_REPLY_BYTES };
    this.dispatcher = new EnvHttpProxyAgent({ ...proxy, ...options });
  }

  /** Resolves to any reply, whatever its status, and otherwise rejects with `Unanswered`. */
  async call(url: string, { headers, body, signal }: ServiceRequest = {}): Promise<ServiceReply> {
    const bytes = body === undefined ? undefined : Buffer.from(body);
    let sent = false;
    // The body is asked for only once there is a connection to write it to.
    function* leaving(all: Buffer): Generator<Buffer> {
      sent = true;
      yield all;
    }
    try {
      return await withDeadline(this.timeoutMs, signal, async (deadline) => {
        const reply = await request(url, {
          dispatcher: this.dispatcher,
          signal: deadline.signal,
          method: bytes ? 'POST' : 'GET',
          headers: { ...headers, ...(bytes && { 'content-length': String(bytes.length) }) },
          body: bytes && Readable.from(leaving(bytes), { objectMode: false }),
        });
        return { status: reply.statusCode, headers: reply.headers, text: await reply.body.text() };
      });
    } catch (error) {
      const late = `no answer within ${this.timeoutMs / 1000} s`;
      throw new Unanswered(error instanceof Overdue ? late : messageOf(error), sent);
    }
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }
}
