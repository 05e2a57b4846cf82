import { z } from 'zod';
import { baseUrl, headerSafe, secretUrl, webhookSecrets, wholeNumber } from './formats.js';
import { hookSecrets } from './url-secrets.js';

export const ChannelVariables = z.object({
  WORDPRESS_URL: baseUrl
    .optional()
    .describe("The site's address, exactly as it answers. Redirects are not followed."),
  WORDPRESS_USERNAME: z
    .string()
    .regex(/^[^:]+$/, 'must have no colon')
    .optional()
    .describe('A WordPress user who may publish and upload.'),
  WORDPRESS_PASSWORD: z.string().optional().describe("That user's application password."),
  WECHAT_APP_ID: headerSafe.optional().describe('The AppID of a WeChat Official Account.'),
  WECHAT_APP_SECRET: headerSafe.optional().describe('Its AppSecret.'),
  WECHAT_API_BASE: baseUrl
    .default('https://api.weixin.qq.com/cgi-bin')
    .describe('The WeChat API, or a relay to it.'),
  WEBHOOK_URL: secretUrl.optional().describe('Where the webhook channel sends approved articles.'),
  WEBHOOK_SECRET: webhookSecrets
    .optional()
    .describe('What it signs them with: "whsec_" and base64. While you change it, list both.'),
  CHANNEL_TIMEOUT_MS: wholeNumber(1, 600_000)
    .default(60_000)
    .describe('How long a channel has to answer.'),
  CHANNEL_RETRY_DELAY_MS: wholeNumber(1, 60_000)
    .default(2000)
    .describe('The wait before a delivery is first tried again. It doubles each time.'),
});

/** Each is set whole or not at all. */
export const CHANNEL_GROUPS = [
  ['WORDPRESS_URL', 'WORDPRESS_USERNAME', 'WORDPRESS_PASSWORD'],
  ['WECHAT_APP_ID', 'WECHAT_APP_SECRET'],
  ['WEBHOOK_URL', 'WEBHOOK_SECRET'],
];

export interface WordpressSettings {
  readonly url: string;
  /** The user and the application password, as Basic authentication sends them. */
  readonly basic: string;
}

export interface WechatSettings {
  readonly baseUrl: string;
  readonly appId: string;
  readonly secret: string;
}

export interface WebhookSettings {
  readonly url: string;
  readonly secrets: readonly string[];
}

export interface ChannelSettings {
  readonly wordpress: WordpressSettings | null;
  readonly wechat: WechatSettings | null;
  readonly webhook: WebhookSettings | null;
  readonly timeoutMs: number;
  readonly retryDelayMs: number;
  readonly credentials: readonly string[];
}

export function toChannels(given: z.infer<typeof ChannelVariables>): ChannelSettings {
  const {
    WORDPRESS_URL: site,
    WORDPRESS_USERNAME: user,
    WORDPRESS_PASSWORD: password = '',
  } = given;
  const { WECHAT_APP_ID: appId, WECHAT_APP_SECRET: secret = '' } = given;
  const { WEBHOOK_URL: url, WEBHOOK_SECRET: secrets = [] } = given;
  const basic = site ? Buffer.from(`${user}:${password}`).toString('base64') : '';
  return {
    wordpress: site ? { url: site, basic } : null,
    wechat: appId ? { baseUrl: given.WECHAT_API_BASE, appId, secret } : null,
    webhook: url ? { url, secrets } : null,
    timeoutMs: given.CHANNEL_TIMEOUT_MS,
    retryDelayMs: given.CHANNEL_RETRY_DELAY_MS,
    credentials: [password, basic, secret, ...(url ? hookSecrets(url, secrets) : [])],
  };
}
