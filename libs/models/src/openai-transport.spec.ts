import { afterEach, beforeEach, describe, expect, it, jest } from '@jest/globals';
import { LoopbackProxy } from '../../../test/support/loopback-proxy.js';
import { withModelRig, type ModelRig } from '../../../test/support/model-rig.js';
import { StandIn } from '../../../test/support/stand-in/server.js';

let rig: ModelRig;
withModelRig((next) => (rig = next));

const LLM_API_KEY = 'sk-made-up-for-this-test';

describe('the request', () => {
  afterEach(() => void jest.restoreAllMocks());

  it('is the logged one with its parts joined, and carries a key only if there is one', async () => {
    await rig.client({ LLM_API_KEY })();
    await rig.client()();

    const [keyed, plain] = rig.model.received;
    expect(String(keyed?.bytes)).toBe(
      '{"model":"asked-for","messages":[{"role":"user","content":"Say \\"OK\\" 好 🌊"}]}',
    );
    expect(keyed?.headers.authorization).toBe(`Bearer ${LLM_API_KEY}`);
    expect(plain?.headers).not.toHaveProperty('authorization');
  });

  it('does not show the key to an endpoint that an older task pinned', async () => {
    const earlier = await StandIn.start();
    await rig.client({ LLM_API_KEY })({ endpoint: { baseUrl: earlier.url } });
    await earlier.close();
    expect(earlier.received.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });

  it.each(['', LLM_API_KEY])('is not changed by OPENAI_* variables (key "%s")', async (key) => {
    await rig.client({ LLM_API_KEY: key })();
    jest.replaceProperty(process, 'env', {
      ...process.env,
      OPENAI_BASE_URL: `${rig.model.url}/elsewhere`,
      OPENAI_API_KEY: 'another-key',
      OPENAI_ADMIN_KEY: 'an-admin-key',
      OPENAI_ORG_ID: 'an-organisation',
      OPENAI_PROJECT_ID: 'a-project',
      OPENAI_CUSTOM_HEADERS: 'X-Gateway-Key: a-secret\nAuthorization: Bearer b\nAccept: text/html',
    });
    await rig.client({ LLM_API_KEY: key })();

    const [before, after] = rig.model.received;
    expect(after?.headers).toEqual(before?.headers);
    expect(after?.bytes).toEqual(before?.bytes);
  });
});

describe('the reply', () => {
  const answering = (completion: object): void =>
    rig.model.script({ body: `\n\n${JSON.stringify(completion)}` });

  it('keeps the reasoning, the reason for stopping and the tokens', async () => {
    answering({
      model: 'served',
      choices: [{ message: { content: 'A', reasoning_content: 'B' }, finish_reason: 'length' }],
      usage: {
        prompt_tokens: 9,
        completion_tokens: 4,
        prompt_tokens_details: { cached_tokens: 2 },
      },
    });
    expect(await rig.client()()).toEqual({
      model: 'served',
      content: 'A',
      reasoning: 'B',
      finishReason: 'length',
      tokens: { input: 9, output: 4, cached: 2 },
    });
  });

  it.each<[object, string]>([
    [{ choices: [] }, ''],
    [{ choices: [{ message: { content: null } }], usage: null }, ''],
    [{ model: 7, choices: [{ message: { content: 'A\ud83d' } }], usage: 'n/a' }, 'A\ufffd'],
  ])('is kept, having been paid for, when it is as odd as %j', async (completion, content) => {
    answering(completion);
    expect(await rig.client()()).toEqual({ model: 'asked-for', content, finishReason: null });
  });

  it('never repeats the key, in its content or in an error', async () => {
    rig.model.script(
      { status: 500, error: { message: `${'x'.repeat(555)}${LLM_API_KEY}` }, times: 1 },
      { content: `Your key is ${LLM_API_KEY}` },
    );
    const { content } = await rig.client({ LLM_API_KEY })();
    expect(content).toBe('Your key is [redacted]');
    expect(rig.retries[0]?.message).toMatch(/x\[redacted]$/);
  });
});

describe('a proxy', () => {
  let proxy: LoopbackProxy;
  let target: string;
  beforeEach(async () => {
    const { host, port } = new URL(rig.model.url);
    [target, proxy] = [host, await LoopbackProxy.before(Number(port))];
  });
  afterEach(() => proxy.close());

  it('in HTTP_PROXY carries the call, and alone sees its password', async () => {
    await rig.client({ HTTP_PROXY: `http://mei:p%40ss@${proxy.address}` })();
    expect(proxy.tunnels).toEqual([{ target, authorization: `Basic ${btoa('mei:p@ss')}` }]);
    expect(rig.model.received[0]?.headers).not.toHaveProperty('proxy-authorization');
  });

  it('in https_proxy is used for https:// only', async () => {
    const call = rig.client({ https_proxy: proxy.address, LLM_MAX_RETRIES: '0' });
    await call();
    expect(proxy.tunnels).toEqual([]);

    // The stand-in speaks no TLS, so the call gets as far as the tunnel and no further.
    const secure = call({ endpoint: { baseUrl: `https://${target}/v1` } });
    await expect(secure).rejects.toMatchObject({ kind: 'connection' });
    expect(proxy.tunnels).toMatchObject([{ target }]);
  });

  it('is passed by for a host in NO_PROXY', async () => {
    await rig.client({ HTTP_PROXY: proxy.address, NO_PROXY: 'example.org, 127.0.0.1' })();
    expect(proxy.tunnels).toEqual([]);
  });

  it('does not lift the limit on the size of a reply', async () => {
    rig.model.script({ content: 'a'.repeat(4 * 1024 * 1024) });
    await expect(rig.client({ HTTP_PROXY: proxy.address })()).rejects.toThrow('limit of 4 MiB');
  });
});
