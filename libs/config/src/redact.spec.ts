import { describe, expect, it } from '@jest/globals';
import { credentialsOf, parseSettings, redactor } from '#config';

describe('Redaction', () => {
  const secrets = { adminToken: 'the-token', secretKey: 'the-secret-key' };

  it('removes a secret as it is, in a URL and in JSON', () => {
    const echoes = ['sk/"1', 'sk%2F%221', 'sk/\\"1', 'sk\\/"1', 'sk/"1'];
    expect(redactor(['sk/"1'])(echoes.join())).toBe(echoes.map(() => '[redacted]').join());
  });

  it('leaves nothing of a secret that begins with another', () => {
    expect(redactor(['abcd', 'abcd-efgh'])('key abcd-efgh.')).toBe('key [redacted].');
  });

  it('leaves text alone for secrets that are unset or too short to hide', () => {
    expect(redactor([undefined, '', 'a'])('a plain message')).toBe('a plain message');
  });

  it('covers every credential in the settings', () => {
    const settings = parseSettings({
      MYSQL_ADDRESS: 'db',
      MYSQL_USERNAME: 'mei',
      MYSQL_PASSWORD: 'the-password',
      LLM_PROVIDER: 'ollama',
      LLM_MODEL_FAST: 'small',
      LLM_API_KEY: 'the-api-key',
      HTTPS_PROXY: 'mei:the-proxy@proxy.example',
    });
    const redact = redactor(credentialsOf(settings, secrets));

    expect(redact('mei the-token the-secret-key the-password the-api-key the-proxy')).toBe(
      `mei${' [redacted]'.repeat(5)}`,
    );
  });

  it('covers a proxy password as it is typed, not only as its URL spells it', () => {
    const settings = parseSettings({
      HTTP_PROXY: 'http://mei:p%40ss=word@proxy.example',
      HTTPS_PROXY: 'http://mei:100%sure@proxy.example',
    });
    const redact = redactor(credentialsOf(settings, secrets));

    expect(redact('p@ss=word p%40ss%3Dword 100%sure')).toBe('[redacted] [redacted] [redacted]');
  });
});
