import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Endpoint, ModelSettings, Redact, Settings } from '#config';
import { bodyOf, type ChatBody, type ChatRequest, type Reply } from './chat.js';
import { backoffMs, ModelFault } from './faults.js';

/** Sends a body once. It throws a `ModelFault`, or the signal's reason. */
export interface Transport {
  send(endpoint: Endpoint, body: ChatBody, signal: AbortSignal): Promise<Reply>;
  close(): Promise<void>;
}

/** Where a call is written down. A call cannot be made without one. */
export interface Journal {
  /** Resolves once the request is committed. If it rejects, nothing is sent. */
  sending(request: ChatRequest): Promise<void>;
  retrying(retry: { retry: number; delayMs: number; message: string }): void;
}

export interface Call {
  readonly endpoint: Endpoint;
  readonly request: ChatRequest;
  readonly journal: Journal;
  readonly signal: AbortSignal;
  /** In place of the setting. */
  readonly maxRetries?: number | undefined;
  /** Nobody is waiting for it, so it lets other calls go first and leaves them some slots. */
  readonly isUnattended?: boolean;
}

const UNATTENDED_SHARE = 0.75;

export class ModelClient {
  private readonly slots: PQueue;
  private readonly unattended: PQueue;

  constructor(
    private readonly settings: Pick<
      ModelSettings,
      'concurrency' | 'maxRetries' | 'retryDelayMs' | 'configured'
    >,
    private readonly transport: Transport,
  ) {
    this.slots = new PQueue({ concurrency: settings.concurrency });
    const share = Math.floor(settings.concurrency * UNATTENDED_SHARE);
    this.unattended = new PQueue({ concurrency: Math.max(1, share) });
  }

  /**
   * By the present settings, not a pin's, so that taking the mark off holds at once. The model has
   * to match too: a gateway at an internal URL may pass other names on to an outside service.
   */
  isInternal({ baseUrl, model }: Endpoint): boolean {
    return this.settings.configured.some(
      ({ endpoint, isInternal }) =>
        isInternal && endpoint.baseUrl === baseUrl && endpoint.model === model,
    );
  }

  async complete({ endpoint, request, journal, signal, ...own }: Call): Promise<Reply> {
    // The request is logged inside its slot, so that one which is logged is sent at once.
    const send = async (): Promise<Reply> => {
      await journal.sending(request);
      return this.transport.send(endpoint, bodyOf(request), signal);
    };
    const { retryDelayMs } = this.settings;
    const maxRetries = own.maxRetries ?? this.settings.maxRetries;
    for (let retry = 1; ; retry++) {
      try {
        if (!own.isUnattended) return await inSlot(this.slots, send, signal);
        return await inSlot(this.unattended, () => inSlot(this.slots, send, signal, -1), signal);
      } catch (fault) {
        if (!(fault instanceof ModelFault) || !fault.mayPass || retry > maxRetries) throw fault;
        const delayMs = backoffMs(fault, retry, retryDelayMs, Math.random());
        journal.retrying({ retry, delayMs, message: fault.message });
        await sleep(delayMs, undefined, { signal });
      }
    }
  }
}

function inSlot(
  slots: PQueue,
  send: () => Promise<Reply>,
  signal: AbortSignal,
  priority = 0,
): Promise<Reply> {
  // Only a call that has to wait needs the queue to watch for a cancel, which is not free.
  return slots.add(send, slots.pending >= slots.concurrency ? { signal, priority } : {});
}

/** The HTTP stack is loaded at the first call, since the extractive writer never needs it. */
export function httpTransport(
  settings: Pick<Settings, 'model' | 'proxy'>,
  redact: Redact,
): Transport {
  let loading: Promise<Transport> | undefined;
  const load = (): Promise<Transport> =>
    (loading ??= import('./openai-transport.js').then(
      ({ OpenAiTransport }) => new OpenAiTransport(settings, redact),
    ));
  // With an endpoint configured the first call is certain, and should not wait for this.
  if (settings.model.endpoint) void load();
  return {
    send: async (endpoint, body, signal) => (await load()).send(endpoint, body, signal),
    close: async () => (await loading)?.close(),
  };
}
