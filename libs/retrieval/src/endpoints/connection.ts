import { APIError } from 'openai';
import type { RerankSettings } from '#config';
import { messageOf, rootCause } from '#errors';
import { OpenAiClients, Overdue, withDeadline } from '#outbound';
import { cutTo } from '#text';
import { EndpointFault, type Outbound, type Patience } from './endpoint.js';

const MAX_RESPONSE_BYTES = 256 * 1024 * 1024;
const MAX_MESSAGE_LENGTH = 300;
/** llama.cpp and Ollama answer 500 to an input that is too long. */
const TOO_LONG = /too (large|long)|context length/i;

export class Connection {
  private readonly clients: OpenAiClients;

  constructor(
    private readonly service: RerankSettings,
    private readonly outbound: Outbound,
  ) {
    this.clients = new OpenAiClients(outbound.proxy, MAX_RESPONSE_BYTES);
  }

  async post(url: string, body: object, { timeoutMs, signal }: Patience): Promise<unknown> {
    const client = this.clients.for(this.service.url, this.service.key);
    try {
      return await withDeadline(timeoutMs, signal, (options) =>
        client.post<unknown>(url, { body, ...options }),
      );
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof Overdue)
        throw new EndpointFault('timeout', `no reply in ${timeoutMs} ms`);
      const { status = 0 } = error instanceof APIError ? (error as APIError) : {};
      const message = this.outbound.redact(messageOf(rootCause(error)));
      const rejected =
        [400, 413, 422].includes(status) || (status === 500 && TOO_LONG.test(message));
      const shown = cutTo(message, MAX_MESSAGE_LENGTH);
      throw new EndpointFault(rejected ? 'rejected' : 'failed', shown);
    }
  }

  close(): Promise<void> {
    return this.clients.close();
  }
}
