import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { answer, FAILING_REVIEW, NONSENSE, roleOf, type Role } from './answers.js';
import { ChatBody, completionOf, withinContext } from './completion.js';
import { drawsNonsense, Rule, takeRule } from './rules.js';
import { callsFor, digestOf } from './tool-calls.js';

export interface Received {
  readonly role: Role | undefined;
  /** The body exactly as it arrived. */
  readonly bytes: Buffer;
  readonly headers: IncomingHttpHeaders;
  /** In milliseconds since 1970. */
  readonly at: number;
  /** `dropped` means that the connection closed before the answer was complete. */
  state: 'open' | 'answered' | 'dropped';
}

/** An OpenAI-compatible server that answers every agent acceptably, unless scripted otherwise. */
export class StandIn {
  readonly received: Received[] = [];
  /** The most calls that were ever open at once. */
  peak = 0;
  /** Called when a call arrives, and awaited before it is answered. */
  onCall: (call: Received) => unknown = () => undefined;
  private rules: Rule[] = [];
  private open = 0;
  private readonly gate = new EventEmitter().setMaxListeners(0);
  private readonly server = createServer((request, response) => {
    this.handle(request, response).catch((error: unknown) => {
      if (!response.headersSent) response.writeHead(400);
      response.end(JSON.stringify({ error: { message: String(error) } }));
    });
  });

  static async start(port = 0): Promise<StandIn> {
    const standIn = new StandIn();
    await once(standIn.server.listen(port, '127.0.0.1'), 'listening');
    return standIn;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/v1`;
  }

  /** The settings that point the product at this server. */
  get settings(): Record<string, string> {
    return {
      LLM_API_BASE: this.url,
      LLM_MODEL_FAST: 'stand-in-fast',
      LLM_MODEL_STRONG: 'stand-in-strong',
    };
  }

  /** Replaces the rules. */
  script(...rules: Rule[]): void {
    this.rules = rules.map((rule) => ({ ...rule }));
  }

  /** Lets the calls that are being held go on. */
  release(): void {
    this.gate.emit('release');
  }

  async close(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  private async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const bytes = await buffer(request);
    const route = `${request.method} ${request.url?.replace(/^\/v1/, '')}`;
    if (route === 'POST /chat/completions') return this.complete(request, bytes, response);

    response.setHeader('content-type', 'application/json');
    if (route === 'POST /script') this.script(...z.array(Rule).parse(JSON.parse(String(bytes))));
    else if (route === 'POST /release') this.release();
    else if (route !== 'GET /received') response.statusCode = 404;
    const calls = this.received.map(({ role, state, bytes }) => ({
      role,
      state,
      body: String(bytes),
    }));
    response.end(JSON.stringify(route === 'GET /received' ? calls : {}));
  }

  private async complete(
    { headers }: IncomingMessage,
    bytes: Buffer,
    response: ServerResponse,
  ): Promise<void> {
    const request = ChatBody.parse(JSON.parse(String(bytes)));
    const { messages } = request;
    const role = roleOf(messages[0]?.content ?? '');
    const prompt = messages.at(-1)?.content ?? '';
    const rule = withinContext(
      takeRule(this.rules, role, prompt, messages[0]?.content ?? ''),
      request,
    );
    const released = rule.hold ? once(this.gate, 'release') : undefined;
    const call: Received = { role, bytes, headers, at: Date.now(), state: 'open' };
    this.received.push(call);
    this.peak = Math.max(this.peak, ++this.open);

    response.writeHead(rule.status ?? 200, { 'content-type': 'application/json', ...rule.headers });
    const keepAlive = rule.keepAliveMs && setInterval(() => response.write('\n'), rule.keepAliveMs);
    response.once('close', () => {
      clearInterval(keepAlive);
      this.open--;
      call.state = response.writableFinished ? 'answered' : 'dropped';
    });
    await this.onCall(call);
    await released;
    if (rule.delayMs) await sleep(rule.delayMs, undefined, { ref: false });
    clearInterval(keepAlive);

    const body = rule.body ?? JSON.stringify(bodyFor(rule, request, role, prompt));
    if (rule.reset === 'at_once') response.destroy();
    else if (rule.reset === 'midway') response.write(body.slice(0, 40), () => response.destroy());
    else response.end(body);
  }
}

function bodyFor(rule: Rule, request: ChatBody, role: Role | undefined, prompt: string): object {
  if (rule.status !== undefined && rule.status !== 200) {
    return { error: { message: `Scripted ${rule.status}`, ...rule.error } };
  }
  const nonsense = rule.nonsense ?? drawsNonsense(rule, prompt);
  const scripted = nonsense ? NONSENSE : rule.failReview ? FAILING_REVIEW : rule.content;
  if (scripted !== undefined) return completionOf(rule, request, scripted);
  // In a tool loop, the last message is a result.
  const asked = request.messages.find((one) => one.role === 'user')?.content ?? prompt;
  const toolCalls = rule.toolCalls ?? callsFor(request, asked);
  if (toolCalls.length > 0) return completionOf({ ...rule, toolCalls }, request, 'Calling.');
  const digest = role ? undefined : digestOf(request);
  return completionOf(rule, request, digest ?? answer(role, asked, rule.lengthFactor));
}
