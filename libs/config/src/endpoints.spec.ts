import { describe, expect, it } from '@jest/globals';
import { providers } from './providers.js';
import { credentialsOf } from './redact.js';
import { parseSettings, type Environment, type ModelSettings } from './settings.js';

const modelOf = (environment: Environment): ModelSettings => parseSettings(environment).model;
const GATEWAY = { LLM_API_BASE: 'https://models.example/v1', LLM_MODEL: 'm' };

describe('a provider', () => {
  it('is all that a hosted service needs', () => {
    expect(modelOf({ LLM_PROVIDER: 'deepseek' }).endpoint).toMatchObject({
      fast: { baseUrl: providers.deepseek.baseUrl, model: 'deepseek-flash' },
      strong: { model: 'deepseek-v4-pro', structured: ['json_object'], capField: 'max_tokens' },
    });
  });

  it.each([
    ['https://api.z.ai/api/paas/v4/', { provider: 'zhipu' }],
    ['https://api.openai.com/v1', { provider: 'openai', capField: 'max_completion_tokens' }],
    ['http://gpu.example:11434/v1', { provider: 'ollama', context: 4096 }],
    ['http://127.0.0.1:8000/v1', { provider: undefined, structured: ['json_object'] }],
  ])('is told from the URL %s', (LLM_API_BASE, strong) => {
    expect(modelOf({ LLM_API_BASE, LLM_MODEL: 'm' }).endpoint).toMatchObject({ strong });
  });
});

describe('a tier', () => {
  it('overrides the shared settings one by one', () => {
    const { endpoint } = modelOf({
      ...GATEWAY,
      LLM_CONTEXT: '9000',
      LLM_PRICE: '1, 2',
      LLM_MODEL_FAST: 'quick',
      LLM_PRICE_FAST: '0.5,1,0.05',
      LLM_STRUCTURED_FAST: 'tool',
      LLM_EXTRA_BODY_FAST: '{ "top_k": 20 }',
    });

    expect(endpoint?.strong).toMatchObject({
      model: 'm',
      price: { input: 1, output: 2, cached: 1 },
      structured: ['json_object'],
      extraBody: undefined,
    });
    expect(endpoint?.fast).toMatchObject({
      model: 'quick',
      context: 9000,
      price: { input: 0.5, output: 1, cached: 0.05 },
      structured: ['tool'],
      extraBody: '{"top_k":20}',
    });
  });

  it("borrows the other's model only at the same URL", () => {
    const local = { LLM_PROVIDER: 'ollama', LLM_MODEL_STRONG: 'big' };

    expect(modelOf(local).endpoint?.fast.model).toBe('big');
    expect(() => modelOf({ ...local, LLM_PROVIDER_FAST: 'vllm' })).toThrow('LLM_MODEL_FAST is');
  });

  it('takes an output cap among the extra fields as the name and ceiling of its own', () => {
    const LLM_EXTRA_BODY = '{"max_completion_tokens":900}';

    expect(modelOf({ ...GATEWAY, LLM_EXTRA_BODY }).endpoint?.fast).toMatchObject({
      capField: 'max_completion_tokens',
      maxOutput: 900,
      extraBody: undefined,
    });
  });

  it.each<[Environment, string]>([
    [{ LLM_EXTRA_BODY: '[1]' }, 'LLM_EXTRA_BODY must be a JSON object'],
    [{ LLM_EXTRA_BODY_FAST: '{top_k' }, 'LLM_EXTRA_BODY_FAST must be a JSON object'],
    [{ LLM_EXTRA_BODY: '{"model":"x","stream":true}' }, 'must not set model or stream'],
    [{ LLM_EXTRA_BODY: '{"messages":[]}' }, 'must not set messages'],
    [{ LLM_EXTRA_BODY: '{"max_tokens":-1}' }, 'must give max_tokens as a whole number'],
    [{ LLM_PRICE_STRONG: '3' }, 'LLM_PRICE_STRONG must be the prices'],
    [{ LLM_CONTEXT: '4k' }, 'LLM_CONTEXT must be a whole number'],
    [{ LLM_STRUCTURED: 'xml' }, 'LLM_STRUCTURED must be one of'],
    [{ LLM_API_BASE: '', LLM_PROVIDER_FAST: 'openai' }, 'LLM_API_BASE or LLM_PROVIDER is needed'],
  ])('refuses %j', (environment, fault) => {
    expect(() => modelOf({ ...GATEWAY, ...environment })).toThrow(fault);
  });
});

describe('the shared key', () => {
  const keyed = { ...GATEWAY, LLM_API_KEY: 'shared' };

  it.each<[Environment, string | undefined]>([
    [{}, 'shared'],
    [{ LLM_API_BASE_FAST: 'https://models.example/cheap/v1' }, 'shared'],
    [{ LLM_API_BASE_FAST: 'http://models.example/v1' }, undefined],
    [{ LLM_API_BASE_FAST: 'https://other.example/v1' }, undefined],
    [{ LLM_PROVIDER_FAST: 'deepseek' }, undefined],
    [{ LLM_PROVIDER_FAST: 'deepseek', LLM_API_KEY_FAST: 'own' }, 'own'],
  ])('stays at its origin under %j', (environment, fast) => {
    expect(modelOf({ ...keyed, ...environment }).apiKeys).toEqual({ strong: 'shared', fast });
  });

  it('is refused when nothing says where it belongs', () => {
    const apart = { LLM_PROVIDER_FAST: 'zhipu', LLM_PROVIDER_STRONG: 'openai', LLM_API_KEY: 'k' };

    expect(() => modelOf(apart)).toThrow('needed, because LLM_API_KEY is set');
  });

  it('is redacted with the others, used or not, and none is in what tasks pin', () => {
    const keys = { LLM_API_KEY: 'key-a', LLM_API_KEY_FAST: 'key-b', LLM_API_KEY_STRONG: 'key-c' };
    const settings = parseSettings({ ...GATEWAY, ...keys });

    expect(credentialsOf(settings, { adminToken: 't', secretKey: 's' })).toEqual(
      expect.arrayContaining(Object.values(keys)),
    );
    expect(JSON.stringify(settings.model.endpoint)).not.toContain('key-');
  });
});
