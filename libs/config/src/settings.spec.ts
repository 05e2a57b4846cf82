import { resolve } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { parseSettings, type Environment } from '#config';
import { messageOf } from '#errors';

function faultsOf(environment: Environment): string[] {
  try {
    parseSettings(environment);
    return [];
  } catch (error) {
    return messageOf(error).split('\n  - ').slice(1);
  }
}

describe('parseSettings', () => {
  it('needs nothing: loopback, SQLite and the extractive writer', () => {
    expect(parseSettings({})).toMatchObject({
      host: '127.0.0.1',
      port: 3000,
      dataDir: resolve('data'),
      mysql: null,
      model: { endpoint: null },
    });
  });

  it('takes a blank setting as unset', () => {
    expect(parseSettings({ PORT: '', MYSQL_ADDRESS: ' ', LLM_API_KEY: '' })).toEqual(
      parseSettings({}),
    );
  });

  it('names every wrong setting in one message, and repeats no value', () => {
    const wrong = {
      HOST: 'hush hush',
      PORT: 'hush',
      PUBLIC_URL: 'ftp://hush.example',
      ADMIN_TOKEN: 'hush',
      SECRET_KEY: 'hush',
      LOG_LEVEL: 'hush',
      TRUST_PROXY: '10.0.0.1, hush',
      OIDC_ISSUER: 'http://hush.example',
      MYSQL_ADDRESS: 'root:hush@db.example',
      MYSQL_DATABASE: 'hush`',
      LLM_PROVIDER: 'hush',
      LLM_API_BASE: 'https://mei:hush@models.example/v1',
      LLM_API_KEY: 'hush hush',
      HTTPS_PROXY: 'http://mei:hush@',
    };
    const faults = faultsOf(wrong);

    expect(faults.map((fault) => fault.split(' ')[0])).toEqual([
      ...Object.keys(wrong),
      'MYSQL_USERNAME',
      'OIDC_CLIENT_ID',
    ]);
    expect(faults.join()).not.toContain('hush');
  });

  it.each(['-1', '65536', '80.5', '1e3', '0x50'])('refuses the port %s', (PORT) => {
    expect(faultsOf({ PORT })).toEqual(['PORT must be a whole number from 0 to 65535']);
  });

  it.each<[Environment, string]>([
    [{ MYSQL_ADDRESS: 'db' }, 'MYSQL_USERNAME is needed, because MYSQL_ADDRESS is set'],
    [{ MYSQL_USERNAME: 'mei' }, 'MYSQL_ADDRESS is needed, because MYSQL_USERNAME is set'],
    [{ MYSQL_PASSWORD: 'x' }, 'MYSQL_ADDRESS is needed, because MYSQL_PASSWORD is set'],
    [{ LLM_API_KEY: 'x' }, 'LLM_API_BASE or LLM_PROVIDER is needed, because LLM_API_KEY is set'],
    [
      { LLM_MODEL_FAST: 'x' },
      'LLM_API_BASE or LLM_PROVIDER is needed, because LLM_MODEL_FAST is set',
    ],
    [{ LLM_PROVIDER: 'ollama' }, 'LLM_MODEL is needed, because LLM_PROVIDER is set'],
  ])('refuses the half configuration %j', (environment, fault) => {
    expect(faultsOf(environment)).toContain(fault);
  });

  it.each([
    ['db.example', 'db.example', 3306],
    [' db:3307 ', 'db', 3307],
    ['[::1]:3308', '::1', 3308],
  ])('reads the MySQL address "%s", and leaves a password untrimmed', (address, host, port) => {
    const { mysql } = parseSettings({
      MYSQL_ADDRESS: address,
      MYSQL_USERNAME: 'mei',
      MYSQL_PASSWORD: ' x ',
      MYSQL_TLS: 'false',
    });
    expect(mysql).toEqual({ host, port, user: 'mei', password: ' x ', database: 'imprimatur' });
  });

  it('reads proxies in lower case too, and without a scheme', () => {
    expect(
      parseSettings({ https_proxy: 'proxy.example:3128', no_proxy: 'a', NO_PROXY: 'b' }).proxy,
    ).toEqual({
      httpProxy: '',
      httpsProxy: 'http://proxy.example:3128',
      noProxy: 'b',
    });
  });
});
