import { APIError } from 'openai';
import {
  providers,
  redactor,
  sameOrigin,
  type Endpoint,
  type Redact,
  type Settings,
} from '#config';
import { codeOf, messageOf, rootCause } from '#errors';
import { OpenAiClients, Overdue, withDeadline } from '#outbound';
import { cutTo } from '#text';
import { isToolLoop, type ChatBody, type Reply } from './chat.js';
import { readCompletion } from './completion.js';
import { askedWaitMs, kindOfStatus, ModelFault, type FaultKind } from './faults.js';
import type { Transport } from './model-client.js';

const MAX_RESPONSE_BYTES = 4 * 1024 * 1024;
const MAX_MESSAGE_LENGTH = 600;
/** Shorter keys are placeholders, such as "ollama", that an honest reply may well contain. */
const REAL_KEY_LENGTH = 16;

const LEADS: Partial<Record<FaultKind, string>> = {
  no_balance: 'The model account has no balance left',
  throttled: 'The model endpoint is throttling',
  refused: 'The model endpoint refused the request',
  filtered: "The endpoint's content filter refused the brief or its sources",
  context: 'The model has a smaller context than LLM_CONTEXT says. Lower it and retry with "repin"',
};

export class OpenAiTransport implements Transport {
  private readonly clients: OpenAiClients;
  private readonly redactReply: Redact;

  constructor(
    private readonly settings: Pick<Settings, 'model' | 'proxy'>,
    private readonly redact: Redact,
  ) {
    this.redactReply = redactor(
      settings.model.secrets.filter((key) => key.length >= REAL_KEY_LENGTH),
    );
    this.clients = new OpenAiClients(settings.proxy, MAX_RESPONSE_BYTES);
  }

  async send(endpoint: Endpoint, body: ChatBody, signal: AbortSignal): Promise<Reply> {
    const { timeoutMs } = this.settings.model;
    try {
      // Tiers at one URL can still have different keys.
      const { chat } = this.clients.for(endpoint.baseUrl, this.accessTo(endpoint)?.apiKey);
      const text = await withDeadline(timeoutMs, signal, async (options) =>
        (await chat.completions.create(body, options).asResponse()).text(),
      );
      return readCompletion(this.redactReply(text), body.model, isToolLoop(body));
    } catch (error) {
      signal.throwIfAborted();
      const fault =
        error instanceof Overdue
          ? new ModelFault('timeout', `The model gave no full reply within ${timeoutMs} ms.`)
          : this.faultOf(error, endpoint);
      // Cut only after redacting, or half a key could get through.
      fault.message = cutTo(this.redact(fault.message), MAX_MESSAGE_LENGTH);
      throw fault;
    }
  }

  close(): Promise<void> {
    return this.clients.close();
  }

  // A task may have pinned an earlier endpoint, which must not be shown the present one's key.
  private accessTo({ tier, baseUrl, model }: Endpoint): { apiKey: string | undefined } | undefined {
    const near = this.settings.model.configured.filter(
      ({ endpoint }) => endpoint.tier === tier && sameOrigin(endpoint.baseUrl, baseUrl),
    );
    const same = near.filter(({ endpoint }) => endpoint.baseUrl === baseUrl);
    return same.find(({ endpoint }) => endpoint.model === model) ?? same[0] ?? near[0];
  }

  private faultOf(error: unknown, endpoint: Endpoint): ModelFault {
    if (error instanceof ModelFault) return error;
    const hint = this.accessTo(endpoint)
      ? ''
      : ` (The task is pinned to ${endpoint.baseUrl}. Retry with "repin" for the present settings.)`;
    const { status, code, type, headers } = error instanceof APIError ? (error as APIError) : {};
    if (status === undefined) {
      const cause = rootCause(error);
      if (codeOf(cause) === 'UND_ERR_RES_EXCEEDED_MAX_SIZE') {
        return new ModelFault('refused', 'The reply is larger than the limit of 4 MiB.');
      }
      const failed = `The connection to ${endpoint.baseUrl} failed${hint}: ${messageOf(cause)}`;
      return new ModelFault('connection', failed);
    }
    const provider = endpoint.provider && providers[endpoint.provider];
    const kind = kindOfStatus(status, [code, type, messageOf(error)].map(String), provider);
    const message = `${LEADS[kind] ?? 'The model endpoint failed'}${hint}: ${messageOf(error)}`;
    return new ModelFault(kind, message, askedWaitMs(headers, Date.now()));
  }
}
