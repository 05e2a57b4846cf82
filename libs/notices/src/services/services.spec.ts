import { describe, expect, it } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import type { NoticeService } from '#config';
import { SERVICES } from './services.js';

const NOW = Date.parse('2027-01-01T00:00:00Z');

describe("a service's reply", () => {
  it.each<[NoticeService, number, string, string, boolean, number?]>([
    ['webhook', 404, '', 'denied', true],
    ['webhook', 410, '', 'gone', false],
    ['slack', 200, '<html>Sign in</html>', 'unexpected', false],
    ['slack', 403, 'invalid_token', 'denied', false],
    ['slack', 410, 'channel_is_archived', 'gone', false],
    ['slack', 429, 'rate_limited', 'throttled', true, 60_000],
    ['feishu', 200, '{"code":11232}', 'throttled', true, 60_000],
    ['feishu', 400, '{"code":9499}', 'refused', false],
    ['feishu', 200, 'null', 'unexpected', false],
    ['dingtalk', 200, '{"errcode":410100}', 'throttled', true, 600_000],
    ['dingtalk', 200, '{"errcode":430102}', 'refused', false],
    ['dingtalk', 502, '{"errcode":0}', 'unavailable', true],
    ['wecom', 200, '{"errcode":45009}', 'throttled', true, 60_000],
    ['wecom', 200, '{"errcode":"Marl harbour"}', 'unexpected', false],
  ])('from %s, %i %s, is %s', (...[name, status, text, reason, isPassing, pauseMs]) => {
    const setback = SERVICES[name].judge({ status, text, headers: {} }, NOW);
    expect([setback?.problem.reason, setback?.isPassing, setback?.pauseMs]).toEqual([
      reason,
      isPassing,
      pauseMs,
    ]);
  });

  it('can ask for a pause in seconds or until a date, of a day at most', () => {
    const pause = (value: string): number | undefined =>
      SERVICES.webhook.judge({ status: 503, text: '', headers: { 'retry-after': value } }, NOW)
        ?.pauseMs;
    const asked = ['90', 'Fri, 01 Jan 2027 00:02:00 GMT', '9'.repeat(30), 'soon', '0'];
    expect(asked.map(pause)).toEqual([90_000, 120_000, 86_400_000, undefined, undefined]);
  });
});

describe('a webhook', () => {
  it('is signed with each secret while one replaces the other', () => {
    const secrets = ['A', 'B'].map((letter) => `whsec_${letter.repeat(32)}`);
    const message = { id: 'msg_1', queuedAt: NOW, reports: [], language: 'en', site: '' } as const;
    const { body, headers } = SERVICES.webhook.post(
      { name: 'webhook', url: '', secrets },
      message,
      Date.now(),
    );

    for (const secret of secrets) {
      expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'notice.test' });
    }
  });
});
