import { createHmac } from 'node:crypto';
import type { NoticeService } from '#config';
import { chat, numberIn } from './chat.js';
import type { Service } from './service.js';
import { webhook } from './webhook.js';

const MINUTE = 60_000;
/** Slack advises no more than this. Feishu and DingTalk take five times as much. */
const READABLE_BYTES = 4000;

const hmac = (key: string, text: string): string =>
  createHmac('sha256', key).update(text).digest('base64');

const SLACK_WORDS = [
  'ok',
  'action_prohibited',
  'channel_is_archived',
  'channel_not_found',
  'invalid_payload',
  'invalid_token',
  'no_active_hooks',
  'no_service',
  'no_team',
  'posting_to_general_channel_denied',
  'rate_limited',
  'team_disabled',
];

const slack = chat({
  maxBytes: READABLE_BYTES,
  blockedMs: MINUTE,
  ok: 'ok',
  reasons: {},
  // It also escapes "<" and ">", which no text here has.
  wrap: (text) => ({ body: { text: text.replaceAll('&', '&amp;'), unfurl_links: false } }),
  codeIn: (reply) => SLACK_WORDS.find((word) => word === reply.trim()) ?? null,
});

const feishu = chat({
  maxBytes: READABLE_BYTES,
  blockedMs: MINUTE,
  ok: '0',
  reasons: { throttled: ['11232', '99991400'], denied: ['19001', '19021', '19022', '19024'] },
  wrap(text, { secrets: [secret] }, now) {
    const timestamp = String(Math.floor(now / 1000));
    // Unlike DingTalk's, the text to sign is the key, and the message is empty.
    const signed = secret && { timestamp, sign: hmac(`${timestamp}\n${secret}`, '') };
    return { body: { ...signed, msg_type: 'text', content: { text } } };
  },
  codeIn: numberIn('code', 'StatusCode'),
});

const dingtalk = chat({
  maxBytes: READABLE_BYTES,
  blockedMs: 10 * MINUTE,
  ok: '0',
  reasons: {
    throttled: ['130101', '410100'],
    unavailable: ['-1'],
    denied: ['300005', '310000', '400013', '400101', '400102', '400106'],
  },
  wrap(content, { url, secrets: [secret] }, now) {
    const signed = new URL(url);
    if (secret) {
      signed.searchParams.set('timestamp', String(now));
      signed.searchParams.set('sign', hmac(secret, `${now}\n${secret}`));
    }
    return { url: signed.href, body: { msgtype: 'text', text: { content } } };
  },
  codeIn: numberIn('errcode'),
});

const wecom = chat({
  maxBytes: 2048,
  blockedMs: MINUTE,
  ok: '0',
  reasons: { throttled: ['45009'], unavailable: ['-1'], denied: ['93000'] },
  wrap: (content) => ({ body: { msgtype: 'text', text: { content } } }),
  codeIn: numberIn('errcode'),
});

export const SERVICES: Readonly<Record<NoticeService, Service>> = {
  webhook,
  slack,
  feishu,
  dingtalk,
  wecom,
};
