import OpenAI, { APIError, type ClientOptions } from 'openai';
import { EnvHttpProxyAgent, fetch } from 'undici';
import type { RerankSettings } from '#config';
import { messageOf } from '#errors';
import { EndpointFault, type Outbound, type Patience } from './endpoint.js';

const MAX_RESPONSE_BYTES = 256 * 1024 * 1024;
const MAX_MESSAGE_LENGTH = 300;
/** llama.cpp and Ollama answer 500 to an input that is too long. */
const TOO_LONG = /too (large|long)|context length/i;

/** No option keeps the SDK from adding OPENAI_CUSTOM_HEADERS, which may hold another service's key. */
class Client extends OpenAI {
  constructor(options: ClientOptions) {
    super(options);
    this._options.defaultHeaders = options.defaultHeaders;
  }
}

export class Connection {
  private readonly dispatcher: EnvHttpProxyAgent;
  private readonly client: OpenAI;

  constructor(
    { url, key }: RerankSettings,
    private readonly outbound: Outbound,
  ) {
    const limits = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize: MAX_RESPONSE_BYTES };
    this.dispatcher = new EnvHttpProxyAgent({ ...outbound.proxy, ...limits });
    this.client = new Client({
      baseURL: url,
      apiKey: key ?? 'none',
      adminAPIKey: null,
      organization: null,
      project: null,
      logLevel: 'off',
      defaultHeaders: { Authorization: key === undefined ? null : `Bearer ${key}` },
      fetch: fetch as unknown as ClientOptions['fetch'],
      // A redirect could take confidential text to a host that is not internal.
      fetchOptions: { dispatcher: this.dispatcher, redirect: 'manual' } as object,
      // Its pauses between tries could not be cut short.
      maxRetries: 0,
    });
  }

  async post(url: string, body: object, { timeoutMs, signal }: Patience): Promise<unknown> {
    signal?.throwIfAborted();
    const call = new AbortController();
    const abort = (): void => call.abort();
    // The SDK's own time-out ends when the headers arrive. This one covers the body too.
    const deadline = setTimeout(abort, timeoutMs);
    signal?.addEventListener('abort', abort);
    try {
      const options = { body, signal: call.signal, timeout: timeoutMs + 1000 };
      return await this.client.post<unknown>(url, options);
    } catch (error) {
      signal?.throwIfAborted();
      if (call.signal.aborted) throw new EndpointFault('timeout', `no reply in ${timeoutMs} ms`);
      const { status = 0 } = error instanceof APIError ? (error as APIError) : {};
      const message = this.outbound.redact(messageOf(rootCause(error)));
      const rejected =
        [400, 413, 422].includes(status) || (status === 500 && TOO_LONG.test(message));
      const shown = message.slice(0, MAX_MESSAGE_LENGTH).toWellFormed();
      throw new EndpointFault(rejected ? 'rejected' : 'failed', shown);
    } finally {
      clearTimeout(deadline);
      signal?.removeEventListener('abort', abort);
    }
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }
}

function rootCause(error: unknown): unknown {
  const cause = (error as { cause?: unknown } | null)?.cause;
  return cause ? rootCause(cause) : error;
}
