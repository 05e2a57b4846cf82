import { describe, expect, it } from '@jest/globals';
import { credentialsOf, parseSettings } from '#config';

describe('the retrieval settings', () => {
  it.each([
    [{ EMBEDDING_MODEL: 'm' }, 'EMBEDDING_API_BASE is needed'],
    [{ RERANK_URL: 'http://127.0.0.1/rerank' }, 'RERANK_MODEL is needed'],
    [{ MILVUS_TOKEN: 'root:hush' }, 'MILVUS_ADDRESS is needed'],
    [{ MILVUS_ADDRESS: 'milvus', MILVUS_INTERNAL: 'maybe' }, 'must be true or false'],
  ])('refuse %j', (environment, fault) => {
    expect(() => parseSettings(environment)).toThrow(fault);
  });

  it('take no service for internal unless told, and have their keys redacted', () => {
    const settings = parseSettings({
      EMBEDDING_API_BASE: 'http://127.0.0.1',
      EMBEDDING_MODEL: 'm',
      EMBEDDING_API_KEY: 'one',
      RERANK_URL: 'http://127.0.0.1',
      RERANK_MODEL: 'm',
      RERANK_API_KEY: 'two',
      MILVUS_ADDRESS: '127.0.0.1:19530',
      MILVUS_TOKEN: 'three',
    });
    const outside = { internal: false };
    expect(settings.retrieval).toMatchObject({
      embedding: outside,
      rerank: outside,
      milvus: outside,
    });
    expect(credentialsOf(settings, { adminToken: 'a', secretKey: 'b' })).toEqual(
      expect.arrayContaining(['one', 'two', 'three']),
    );
  });
});
