import { setTimeout as sleep } from 'node:timers/promises';
import type { Endpoint, ModelSettings, Redact, Settings } from '#config';
import { bodyOf, type ChatBody, type ChatRequest, type Reply } from './chat.js';
import { backoffMs, ModelFault } from './faults.js';
import { Outage } from './outage.js';
import { Turns, type TakeTurn } from './turns.js';

/** How soon a call that holds back notices that an outage is over. */
const LOOK_MS = 250;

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

/** A task, which unlike a person's request can wait out an outage. */
export interface Waiter {
  readonly id: string;
  /** Ends a wait, but not a call that is in flight. */
  readonly signal: AbortSignal;
}

export interface Call {
  readonly endpoint: Endpoint;
  readonly request: ChatRequest;
  readonly journal: Journal;
  readonly signal: AbortSignal;
  readonly waiter?: Waiter | undefined;
  /** In place of the setting. */
  readonly maxRetries?: number | undefined;
  /** Nobody is waiting for it, so it lets other calls go first and leaves them some slots. */
  readonly isUnattended?: boolean;
}

export class ModelClient {
  private readonly turns: Turns;
  private readonly outages = new Map<string, Outage>();

  constructor(
    private readonly settings: ModelSettings,
    private readonly transport: Transport,
    /** Makes the limits hold across processes. */
    shared?: TakeTurn,
  ) {
    const { concurrency, requestsPerMinute } = settings;
    const gapMs = requestsPerMinute === null ? 0 : Math.ceil(60_000 / requestsPerMinute);
    this.turns = new Turns({ concurrency, gapMs }, shared);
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

  async complete(call: Call): Promise<Reply> {
    const { endpoint, journal, waiter, maxRetries = this.settings.maxRetries } = call;
    const { retryDelayMs, outageMs } = this.settings;
    const model = `${endpoint.baseUrl} ${endpoint.model}`;
    const outage = this.outages.get(model) ?? new Outage(retryDelayMs);
    this.outages.set(model, outage);
    const { signal } = waiter ?? call;
    const patientUntil = waiter ? performance.now() + outageMs : 0;

    let counted = 0;
    let failingSince: number | undefined;
    try {
      for (let retry = 1; ; retry++) {
        const triedAt = performance.now();
        for (let now = triedAt; now < patientUntil; now = performance.now()) {
          const waitMs = outage.admit(now);
          if (waitMs === 0) break;
          await sleep(Math.min(waitMs, LOOK_MS), undefined, { signal });
        }
        try {
          const reply = await this.sendInTurn(call, model, signal);
          outage.answered(performance.now());
          return reply;
        } catch (fault) {
          if (!(fault instanceof ModelFault) || !fault.mayPass) throw fault;
          const now = performance.now();
          if (waiter) outage.failed(waiter.id, fault, now);
          failingSince ??= now;
          // Other processes may hold the other witnesses. But a slow or odd reply may be paid for.
          const isDown = !fault.mayBePaid && outage.isSilentSince(failingSince);
          const isExcused = now < patientUntil && (isDown || outage.wasOnSince(triedAt));
          if (!isExcused && ++counted > maxRetries) throw fault;
          const delayMs = backoffMs(fault, retry, retryDelayMs, Math.random());
          journal.retrying({ retry, delayMs, message: fault.message });
          await sleep(delayMs, undefined, { signal });
        }
      }
    } finally {
      if (waiter) outage.left(waiter.id, performance.now());
    }
  }

  // The request is logged inside its turn, so that one which is logged is sent at once.
  private async sendInTurn(call: Call, model: string, waits: AbortSignal): Promise<Reply> {
    const { endpoint, request, journal, signal } = call;
    // A call that is no task's has a person waiting for it.
    const release = await this.turns.wait(model, waits, call.isUnattended, !call.waiter);
    try {
      await journal.sending(request);
      return await this.transport.send(endpoint, bodyOf(request), signal);
    } finally {
      release();
    }
  }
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
