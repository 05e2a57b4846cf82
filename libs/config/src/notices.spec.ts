import { describe, expect, it } from '@jest/globals';
import { credentialsOf, redactor } from './redact.js';
import { parseSettings } from './settings.js';

const KEY = 'k'.repeat(32);

describe('the settings of notices', () => {
  it.each([
    [{ NOTICE_WEBHOOK_URL: 'https://a.example' }, /NOTICE_WEBHOOK_SECRET is needed/],
    [{ NOTICE_WEBHOOK_URL: 'https://a.example', NOTICE_WEBHOOK_SECRET: ',' }, /must hold a secret/],
    [{ NOTICE_FEISHU_SECRET: 'abc' }, /NOTICE_FEISHU_URL is needed/],
    [{ NOTICE_SLACK_URL: 'https://me:pw@a.example' }, /must not hold a user name or password$/],
    [{ NOTICE_WECOM_URL: 'a.example?key=1' }, /must be an http:\/\/ or https:\/\/ URL$/],
  ])('refuses %j', (environment, message) => {
    expect(() => parseSettings(environment)).toThrow(message);
  });

  it('counts each URL, the tokens in it and each secret as credentials', () => {
    const [inPath, inQuery] = ['0123456789abcdefPATH', '0123456789abcdefQUERY'];
    const settings = parseSettings({
      NOTICE_WEBHOOK_URL: 'https://a.example/in',
      NOTICE_WEBHOOK_SECRET: `whsec_${KEY}`,
      NOTICE_SLACK_URL: `https://hooks.example/services/T0/${inPath}`,
      NOTICE_DINGTALK_URL: `https://bot.example/send?debug=1&access_token=${inQuery}`,
      NOTICE_DINGTALK_SECRET: 'SEC42',
    });
    const redact = redactor(credentialsOf(settings, { adminToken: '', secretKey: '' }));

    expect(redact(`services: https://a.example/in ${inPath} ${inQuery} ${KEY} SEC42`)).toBe(
      `services:${' [redacted]'.repeat(5)}`,
    );
  });

  it("leaves alone the other addresses on a receiver's site", () => {
    const settings = parseSettings({
      NOTICE_WEBHOOK_URL: 'https://a.example',
      NOTICE_WEBHOOK_SECRET: `whsec_${KEY}`,
    });
    const redact = redactor(credentialsOf(settings, { adminToken: '', secretKey: '' }));

    expect(redact('https://a.example/?p=7')).toBe('https://a.example/?p=7');
  });
});
