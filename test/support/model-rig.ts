import { afterEach, beforeEach } from '@jest/globals';
import { parseSettings, redactor, type Endpoint } from '#config';
import { httpTransport, ModelClient } from '#models';
import type { ChatRequest, Journal, Reply, Transport } from '#models';
import { StandIn } from './stand-in/server.js';

export const REQUEST: ChatRequest = {
  model: 'asked-for',
  messages: [{ role: 'user', content: ['Say ', '"OK" 好 🌊'] }],
};

interface CallOptions {
  readonly signal?: AbortSignal;
  /** Makes it a task's call. */
  readonly taskId?: string;
  readonly request?: ChatRequest;
  /** As a task that was started under other settings would give it. */
  readonly endpoint?: Partial<Endpoint>;
  readonly journal?: Partial<Journal>;
}

/** The real model client, calling a stand-in over HTTP and keeping its journal in memory. */
export class ModelRig {
  readonly sent: ChatRequest[] = [];
  readonly retries: Parameters<Journal['retrying']>[0][] = [];
  readonly transports: Transport[] = [];

  constructor(readonly model: StandIn) {}

  /** A client under the given settings, as the function that makes one call through it. */
  client(env: Record<string, string> = {}): (options?: CallOptions) => Promise<Reply> {
    const settings = parseSettings({ ...this.model.settings, LLM_RETRY_DELAY_MS: '1', ...env });
    const configured = settings.model.endpoint?.strong;
    if (!configured) throw new Error('The settings name no endpoint');
    const transport = httpTransport(settings, redactor(settings.model.secrets));
    this.transports.push(transport);
    const client = new ModelClient(settings.model, transport);
    return ({
      signal = new AbortController().signal,
      taskId,
      request = REQUEST,
      endpoint,
      journal,
    } = {}) =>
      client.complete({
        endpoint: { ...configured, ...endpoint },
        request,
        signal,
        waiter: taskId === undefined ? undefined : { id: taskId, signal },
        journal: {
          sending: async (request) => void this.sent.push(request),
          retrying: (retry) => void this.retries.push(retry),
          ...journal,
        },
      });
  }
}

/** Call at the top of a spec. `use` is given a new rig before each test. */
export function withModelRig(use: (rig: ModelRig) => void): void {
  let rig: ModelRig;
  beforeEach(async () => use((rig = new ModelRig(await StandIn.start()))));
  afterEach(async () => {
    for (const transport of rig.transports) await transport.close();
    await rig.model.close();
  });
}
