import { z } from 'zod';
import { headerSafe, secretUrl, webhookSecrets, wholeNumber } from './formats.js';
import { hookSecrets } from './url-secrets.js';

export const NOTICE_SERVICES = ['webhook', 'slack', 'feishu', 'dingtalk', 'wecom'] as const;
export type NoticeService = (typeof NOTICE_SERVICES)[number];

// The HTTP client would leave them out, and every notice would be refused.
const address = secretUrl.refine(
  (text) => !/^[^/]*\/\/[^/?#]*@/.test(text),
  'must not hold a user name or password',
);

export const NoticeVariables = z.object({
  NOTICE_WEBHOOK_URL: address.optional().describe('Where to send notices as signed JSON.'),
  NOTICE_WEBHOOK_SECRET: webhookSecrets
    .refine((secrets) => secrets.length > 0, 'must hold a secret')
    .optional()
    .describe('What to sign them with: "whsec_" and base64. While you change it, list both.'),
  NOTICE_SLACK_URL: address.optional().describe('A Slack incoming webhook.'),
  NOTICE_FEISHU_URL: address.optional().describe('A Feishu custom bot.'),
  NOTICE_FEISHU_SECRET: headerSafe.optional().describe('Its secret, if it checks signatures.'),
  NOTICE_DINGTALK_URL: address.optional().describe('A DingTalk custom bot.'),
  NOTICE_DINGTALK_SECRET: headerSafe.optional().describe('Its secret, if it checks signatures.'),
  NOTICE_WECOM_URL: address.optional().describe('A WeCom group bot.'),
  NOTICE_LANGUAGE: z
    .enum(['en', 'zh'], 'must be en or zh')
    .default('en')
    .describe('The language of chat messages.'),
  NOTICE_TITLES: z
    .enum(
      ['never', 'published', 'offered', 'always'],
      'must be never, published, offered or always',
    )
    .default('offered')
    .describe("From when on a notice may hold a task's title."),
  NOTICE_CHAT_GAP_MS: wholeNumber(1, 60_000)
    .default(4000)
    .describe(
      "The least time between two messages to one chat. Under 3000 can exceed a bot's rate " +
        'limit.',
    ),
  NOTICE_TIMEOUT_MS: wholeNumber(1, 120_000)
    .default(15_000)
    .describe('The deadline for one attempt to send.'),
  NOTICE_MAX_RETRIES: wholeNumber(0, 20).default(8).describe('How often a notice is sent again.'),
  NOTICE_RETRY_DELAY_MS: wholeNumber(1, 600_000)
    .default(5000)
    .describe('The wait before the first of those. Each later one is four times as long.'),
});
type NoticeVariables = z.infer<typeof NoticeVariables>;

/** The settings that are needed together, and those that need them. */
export const NOTICE_GROUPS: readonly [string[], string[]][] = [
  [['NOTICE_WEBHOOK_URL', 'NOTICE_WEBHOOK_SECRET'], []],
  [['NOTICE_FEISHU_URL'], ['NOTICE_FEISHU_SECRET']],
  [['NOTICE_DINGTALK_URL'], ['NOTICE_DINGTALK_SECRET']],
];

export interface NoticeDestination {
  readonly name: NoticeService;
  readonly url: string;
  /** What it signs with. Only a webhook can have more than one. */
  readonly secrets: readonly string[];
}

export interface NoticeSettings {
  readonly destinations: readonly NoticeDestination[];
  readonly language: NoticeVariables['NOTICE_LANGUAGE'];
  /** From when on a task's own words may be in a notice. */
  readonly titles: NoticeVariables['NOTICE_TITLES'];
  readonly chatGapMs: number;
  readonly timeoutMs: number;
  readonly maxRetries: number;
  readonly retryDelayMs: number;
}

export function toNotices(variables: NoticeVariables): NoticeSettings {
  const given: Record<NoticeService, [url: string | undefined, secrets?: string | string[]]> = {
    webhook: [variables.NOTICE_WEBHOOK_URL, variables.NOTICE_WEBHOOK_SECRET],
    slack: [variables.NOTICE_SLACK_URL],
    feishu: [variables.NOTICE_FEISHU_URL, variables.NOTICE_FEISHU_SECRET],
    dingtalk: [variables.NOTICE_DINGTALK_URL, variables.NOTICE_DINGTALK_SECRET],
    wecom: [variables.NOTICE_WECOM_URL],
  };
  return {
    destinations: NOTICE_SERVICES.flatMap((name) => {
      const [url, secrets = []] = given[name];
      return url === undefined ? [] : [{ name, url, secrets: [secrets].flat() }];
    }),
    language: variables.NOTICE_LANGUAGE,
    titles: variables.NOTICE_TITLES,
    chatGapMs: variables.NOTICE_CHAT_GAP_MS,
    timeoutMs: variables.NOTICE_TIMEOUT_MS,
    maxRetries: variables.NOTICE_MAX_RETRIES,
    retryDelayMs: variables.NOTICE_RETRY_DELAY_MS,
  };
}

export function noticeSecrets({ destinations }: NoticeSettings): string[] {
  return destinations.flatMap(({ url, secrets }) => hookSecrets(url, secrets));
}
