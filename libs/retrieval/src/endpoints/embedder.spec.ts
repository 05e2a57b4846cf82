import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { parseSettings, type EmbeddingSettings } from '#config';
import { LoopbackProxy } from '../../../../test/support/loopback-proxy.js';
import { failure, ModelServices } from '../../../../test/support/model-services.js';
import { Embedder } from './embedder.js';
import { Endpoint } from './endpoint.js';

describe('Embedder', () => {
  const { signal } = new AbortController();
  const texts = Array.from({ length: 40 }, (_, n) => `text ${'x'.repeat(n + 1)}`);
  let services: ModelServices;
  let endpoint: Endpoint;
  beforeEach(async () => void (services = await ModelServices.start()));
  afterEach(async () => {
    await endpoint.close();
    await services.close();
  });

  function embedder(more: Record<string, string> = {}): Embedder {
    const { retrieval, proxy } = parseSettings({ ...services.embedding, ...more });
    const settings = retrieval.embedding as EmbeddingSettings;
    endpoint = new Endpoint(settings, { proxy, redact: (text) => text });
    return new Embedder(settings, endpoint, retrieval.timeoutMs);
  }
  const vectorsOf = (some: string[]): Float32Array[] => some.map((text) => services.vectorOf(text));

  it('asks for base64, with the prefixes, and no key unless there is one', async () => {
    const own = embedder({
      EMBEDDING_QUERY_PREFIX: 'query:',
      EMBEDDING_DOCUMENT_PREFIX: 'passage:',
    });
    expect(await own.some(['a', 'b'], signal)).toEqual(vectorsOf(['passage: a', 'passage: b']));
    expect(await own.query('c')).toEqual(services.vectorOf('query: c'));
    expect(services.sent[0]).toMatchObject({
      path: '/v1/embeddings',
      model: 'bag',
      encoding: 'base64',
      authorization: undefined,
    });
  });

  it('learns that an endpoint takes only floats, and ten texts at once', async () => {
    services.rule = (sent) =>
      sent.encoding !== 'float' || sent.texts.length > 10 ? failure(400, 'Invalid') : undefined;
    const own = embedder();
    expect(await own.some(texts, signal)).toEqual(vectorsOf(texts));
    services.sent = [];
    expect(await own.some(texts, signal)).toHaveLength(10);
    expect(services.sent).toHaveLength(1);
  });

  it('shortens a text that is too long, and keeps its batch size', async () => {
    services.rule = (sent) =>
      sent.texts.some(({ length }) => length > 200)
        ? failure(500, 'input is too large')
        : undefined;
    const own = embedder();
    expect(await own.some(['a', 'long '.repeat(120)], signal)).toEqual(
      vectorsOf(['a', 'long '.repeat(30)]),
    );
    expect(await own.some(texts, signal)).toHaveLength(40);
  });

  it('blames no text when the endpoint refuses everything', async () => {
    services.rule = () => failure(400, 'Arrearage');
    await expect(embedder().some(texts, signal)).rejects.toThrow('400 Arrearage');
    expect(services.sent.length).toBeLessThan(20);
  });

  it.each([
    ['no list', '<html>'],
    ['an empty list', { data: [] }],
    ['an empty vector', { data: [{ embedding: [] }] }],
    ['a vector of zeros', { data: [{ embedding: [0, 0] }] }],
    ['a vector of words', { data: [{ embedding: ['a', 1] }] }],
  ])('takes no reply with %s', async (_, body) => {
    services.rule = () => ({ status: 200, body });
    await expect(embedder().query('a')).rejects.toThrow(/^its (reply|vectors)/);
  });

  it('gives up on a silent endpoint, and does not wait for it again at once', async () => {
    services.rule = () => new Promise(() => undefined);
    const own = embedder({ RETRIEVAL_TIMEOUT_MS: '50' });
    await expect(own.query('a')).rejects.toThrow('no reply in 50 ms');
    services.rule = () => undefined;
    await expect(own.query('b')).rejects.toThrow('no reply in 50 ms');
    expect(services.texts).not.toContain('b');
  });

  it('goes through the proxy', async () => {
    const proxy = await LoopbackProxy.before(services.port);
    await embedder({ HTTP_PROXY: proxy.address }).query('a');
    expect(proxy.tunnels).toMatchObject([{ target: `127.0.0.1:${services.port}` }]);
    await proxy.close();
  });
});
