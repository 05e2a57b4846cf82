import { describe, expect, it } from '@jest/globals';
import { credentialsOf } from './redact.js';
import { parseSettings, type Environment } from './settings.js';

const HOSTED = { LLM_PROVIDER: 'deepseek', LLM_API_KEY: 'hosted-key' };
const LOCAL = { LLM_API_BASE: 'http://gpu.example/v1', LLM_MODEL: 'local' };
const SECOND = { INTERNAL_LLM_API_BASE: 'http://gpu.example/v1', INTERNAL_LLM_MODEL: 'second' };

function internalModels(environment: Environment): string[] {
  return Object.values(parseSettings(environment).model.internal ?? {}).map(({ model }) => model);
}

describe('internal endpoints', () => {
  it('are none until one is marked, however local it looks', () => {
    expect(internalModels({ LLM_PROVIDER: 'ollama', LLM_MODEL: 'local' })).toEqual([]);
    expect(internalModels({ ...LOCAL, LLM_INTERNAL: 'true' })).toEqual(['local', 'local']);
  });

  it('do not include a tier that is elsewhere, or that is marked otherwise', () => {
    const marked = { ...LOCAL, LLM_INTERNAL: 'true', LLM_MODEL_STRONG: 'other' };
    for (const strong of [{ LLM_PROVIDER_STRONG: 'openai' }, { LLM_INTERNAL_STRONG: 'false' }]) {
      expect(internalModels({ ...marked, ...strong })).toEqual(['local', 'local']);
    }
  });

  it('can be a second pair, with a key of its own', () => {
    const settings = parseSettings({ ...HOSTED, ...SECOND, INTERNAL_LLM_API_KEY: 'inner-key' });
    expect(settings.model.configured.map((one) => `${one.apiKey} ${one.isInternal}`)).toEqual([
      'hosted-key false',
      'hosted-key false',
      'inner-key true',
      'inner-key true',
    ]);
    expect(credentialsOf(settings, { adminToken: '', secretKey: '' })).toContain('inner-key');
    expect(parseSettings(SECOND).model.endpoint?.fast.model).toBe('second');
  });
});

describe('the settings of research', () => {
  it.each([
    [{ INTERNAL_LLM_MODEL: 'm' }, 'INTERNAL_LLM_API_BASE or INTERNAL_LLM_PROVIDER is needed'],
    [{ WEB_SEARCH_PROVIDER: 'tavily' }, 'WEB_SEARCH_API_KEY is needed'],
    [{ WEB_SEARCH_PROVIDER: 'searxng' }, 'WEB_SEARCH_API_BASE is needed'],
    [{ WEB_SEARCH_API_KEY: 'key' }, 'WEB_SEARCH_PROVIDER is needed'],
    [{ RESEARCH_DOMAINS: 'who.int/news' }, 'RESEARCH_DOMAINS must be domains'],
    [{ FETCH_ALLOW_HOSTS: '*' }, 'FETCH_ALLOW_HOSTS must be hosts'],
  ])('refuse %j', (environment, why) => {
    expect(() => parseSettings(environment)).toThrow(why);
  });

  it('take domains as people write them', () => {
    const { web } = parseSettings({
      RESEARCH_DOMAINS: 'WHO.int, https://a.example/,*.gov.cn,政务.cn',
    });
    expect(web.preferredDomains).toEqual(['who.int', 'a.example', 'gov.cn', 'xn--zfr164b.cn']);
  });
});
