import { describe, expect, it } from '@jest/globals';
import { eventually } from '../../../test/support/eventually.js';
import { REQUEST, withModelRig, type ModelRig } from '../../../test/support/model-rig.js';
import type { Rule } from '../../../test/support/stand-in/rules.js';
import { StandIn } from '../../../test/support/stand-in/server.js';

let rig: ModelRig;
withModelRig((next) => (rig = next));

const QUOTA: Rule = { status: 429, error: { code: 'insufficient_quota' } };

describe('a fault that may pass', () => {
  it.each<[string, Rule, RegExp, string?]>([
    ['a reset before the headers', { reset: 'at_once' }, /connection/],
    ['a reset within the body', { reset: 'midway' }, /connection/],
    ['408', { status: 408 }, /408/],
    ['429', { status: 429 }, /throttling/],
    ['500', { status: 500 }, /500/],
    ["a gateway's page", { status: 502, body: '<h1>Bad Gateway</h1>' }, /502.*Bad Gateway/],
    ['503', { status: 503 }, /503/],
    ['an answer that is not JSON', { body: '<h1>Sign in</h1>' }, /not a chat completion.*Sign in/],
    ['an answer of blank lines', { body: '\n\n' }, /empty body/],
    ['an error sent as 200', { body: '{"error":"Overloaded"}' }, /Overloaded/],
    ["Zhipu's throttling", { status: 429, error: { code: '1302' } }, /throttling/, 'zhipu'],
    ["DashScope's insufficient_quota", QUOTA, /throttling/, 'dashscope'],
  ])('is journalled and retried: %s', async (...[, rule, cause, LLM_PROVIDER = '']) => {
    rig.model.script({ ...rule, times: 2 });

    expect(await rig.client({ LLM_PROVIDER })()).toMatchObject({ content: 'OK' });

    const message = expect.stringMatching(cause);
    expect(rig.retries).toMatchObject([1, 2].map((retry) => ({ retry, message })));
    expect(rig.sent).toEqual([REQUEST, REQUEST, REQUEST]);
    expect(rig.model.received).toHaveLength(3);
  });

  it('is retried when nothing listens yet', async () => {
    const gone = await StandIn.start();
    const { settings } = gone;
    await gone.close();

    await expect(rig.client(settings)()).rejects.toMatchObject({ kind: 'connection' });
    expect(rig.retries.map(({ message }) => /ECONNREFUSED/.test(message))).toEqual(
      Array.from({ length: 5 }, () => true),
    );
  });

  it.each<[string, Rule]>([
    ['silence', { hold: true }],
    ['keep-alive bytes without end', { hold: true, keepAliveMs: 5 }],
  ])('is cut off at the deadline and retried: %s', async (_, rule) => {
    rig.model.script(rule);
    const call = rig.client({ LLM_TIMEOUT_MS: '300', LLM_MAX_RETRIES: '1' })();

    await expect(call).rejects.toMatchObject({ kind: 'timeout' });
    expect(rig.retries).toMatchObject([{ message: expect.stringContaining('300 ms') }]);
    await eventually('the connections to close', () =>
      rig.model.received.every(({ state }) => state === 'dropped'),
    );
  });

  it('waits twice as long each time, and is given up after the last retry', async () => {
    rig.model.script({ status: 503 });
    const call = rig.client({ LLM_RETRY_DELAY_MS: '8', LLM_MAX_RETRIES: '4' })();

    await expect(call).rejects.toMatchObject({ kind: 'server' });
    expect(rig.model.received).toHaveLength(5);
    expect(rig.retries.map(({ delayMs }) => 2 ** Math.round(Math.log2(delayMs)))).toEqual([
      8, 16, 32, 64,
    ]);
  });

  it.each<[Record<string, string>, number]>([
    [{ 'retry-after': '90' }, 90_000],
    [{ 'retry-after': '90', 'retry-after-ms': '80500' }, 80_500],
    [{ 'retry-after': 'Fri, 01 Jan 2100 00:00:00 GMT' }, 120_000],
  ])('waits as long as %j asks, up to two minutes, unless cancelled', async (headers, delayMs) => {
    rig.model.script({ status: 429, headers, times: 1 });
    const cancel = new AbortController();
    const call = rig.client()({ signal: cancel.signal });
    await eventually('the retry', () => rig.retries.length > 0);
    cancel.abort();

    await expect(call).rejects.toMatchObject({ name: 'AbortError' });
    expect(rig.retries).toMatchObject([{ delayMs }]);
    expect(rig.model.received).toHaveLength(1);
  });
});

describe('a fault that will not pass', () => {
  it.each<[string, Rule, string, string]>([
    ...[400, 401, 403, 404, 409, 422].map((status): [string, Rule, string, string] => [
      String(status),
      { status },
      'refused',
      '',
    ]),
    ['a redirect', { status: 307, headers: { location: '/v1/chat/completions' } }, 'refused', ''],
    ['an oversize reply', { content: 'a'.repeat(4 * 1024 * 1024) }, 'refused', ''],
    ["DeepSeek's empty balance", { status: 402 }, 'no_balance', 'deepseek'],
    ["DashScope's", { status: 400, error: { code: 'Arrearage' } }, 'no_balance', 'dashscope'],
    ["Zhipu's", { status: 429, error: { code: '1113' } }, 'no_balance', 'zhipu'],
    ["OpenAI's", QUOTA, 'no_balance', 'openai'],
    ["an unnamed provider's", QUOTA, 'no_balance', ''],
  ])('is not retried: %s', async (_, rule, kind, LLM_PROVIDER) => {
    rig.model.script(rule);

    await expect(rig.client({ LLM_PROVIDER })()).rejects.toMatchObject({ kind });
    expect(rig.retries).toEqual([]);
    expect(rig.model.received).toHaveLength(1);
  });
});

describe('a call', () => {
  it('is not sent if the journal cannot take it', async () => {
    const sending = (): Promise<void> => Promise.reject(new Error('The log is down'));
    const call = rig.client();

    await expect(call({ journal: { sending } })).rejects.toThrow('The log is down');
    await call();
    expect(rig.model.received).toHaveLength(1);
  });

  it('waits for a slot, and gives its own up when it is cancelled', async () => {
    rig.model.script({ hold: true, times: 2 });
    const cancel = new AbortController();
    const call = rig.client({ LLM_CONCURRENCY: '2' });
    const held = Promise.allSettled([1, 2].map(() => call({ signal: cancel.signal })));
    const waiting = call();
    await eventually('two calls', () => rig.model.received.length >= 2);
    expect(rig.sent).toHaveLength(2);

    cancel.abort();

    expect(await held).toMatchObject([{ status: 'rejected' }, { status: 'rejected' }]);
    expect(await waiting).toMatchObject({ content: 'OK' });
    expect(rig.retries).toEqual([]);
    await eventually('both to be dropped', () =>
      rig.model.received.slice(0, 2).every(({ state }) => state === 'dropped'),
    );
  });
});
