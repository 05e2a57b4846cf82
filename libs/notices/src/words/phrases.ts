import type { NoticeSettings } from '#config';
import type { NewsKind } from '../events.js';
import type { Outcome } from '../news/outcomes.js';

export interface Phrases {
  /** It opens every message, so it can be the keyword that a bot is set to ask for. */
  readonly lead: string;
  readonly test: string;
  readonly colon: string;
  readonly anyApprover: string;
  readonly administrator: string;
  /** What is to be done, by the gate's kind, or by the author's step at the publish gate. */
  readonly deeds: Readonly<Record<string, string>> & { readonly other: string };
  readonly counts: Readonly<Record<NewsKind, (count: string) => string>>;
  readonly channels: ReadonlyMap<string, string>;
  readonly states: Readonly<Record<Outcome['state'], string>>;
  check(channel: string): string;
  untitled(id: string): string;
  anyOf(names: readonly string[], hasMore: boolean): string;
  waiting(task: string, who: string, deed: string): string;
  failed(task: string, why: string): string;
  published(task: string): string;
  drafted(task: string): string;
  digest(counts: readonly string[]): string;
  more(count: string): string;
}

const en: Phrases = {
  lead: 'Imprimatur: ',
  test: 'This is a test. Notices about tasks will arrive here.',
  colon: ': ',
  anyApprover: 'an approver',
  administrator: 'an administrator',
  deeds: {
    outline: 'confirm the outline',
    review_escalation: "settle the review's findings",
    budget: 'raise its budget',
    publish: 'approve it',
    submit: 'read and submit it',
    comments: "resolve the approvers' comments",
    delivery_unknown: 'check whether it was published',
    manual_delivery: 'publish it by hand',
    other: 'decide',
  },
  counts: {
    failed: (count) => `${count} failed`,
    waiting: (count) => `${count} waiting`,
    published: (count) => `${count} published`,
    drafted: (count) => `${count} left as draft`,
  },
  channels: new Map([
    ['file', 'File'],
    ['wordpress', 'WordPress'],
    ['wechat', 'WeChat'],
    ['webhook', 'Webhook'],
    ['manual', 'By hand'],
  ]),
  states: {
    published: 'published',
    draft: 'draft',
    failed: 'failed',
    unknown: 'unknown',
    pending: 'to do',
    skipped: 'given up',
  },
  check: (channel) => `check whether it is out (${channel})`,
  untitled: (id) => `Task ${id}`,
  anyOf: (names, hasMore) =>
    new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      hasMore ? [...names, 'others'] : names,
    ),
  waiting: (task, who, deed) => `${task} waits for ${who} to ${deed}.`,
  failed: (task, why) => `${task} failed${why ? `: ${why}` : '.'}`,
  published: (task) => `${task} was published.`,
  drafted: (task) => `${task} was left as a draft, and is not published yet.`,
  digest: (counts) => `${counts.join(', ')}.`,
  more: (count) => `And ${count} more:`,
};

const zh: Phrases = {
  lead: 'Imprimatur：',
  test: '这是一条测试消息。任务通知将发送到这里。',
  colon: '：',
  anyApprover: '审批人',
  administrator: '管理员',
  deeds: {
    outline: '确认大纲',
    review_escalation: '处理审核发现的问题',
    budget: '追加预算',
    publish: '审批',
    submit: '审阅并提交',
    comments: '处理审批意见',
    delivery_unknown: '确认是否已发布',
    manual_delivery: '手动发布',
    other: '处理',
  },
  counts: {
    failed: (count) => `${count} 项失败`,
    waiting: (count) => `${count} 项待处理`,
    published: (count) => `${count} 项已发布`,
    drafted: (count) => `${count} 项已存为草稿`,
  },
  channels: new Map([
    ['file', '文件'],
    ['wordpress', 'WordPress'],
    ['wechat', '微信公众号'],
    ['webhook', 'Webhook'],
    ['manual', '手动发布'],
  ]),
  states: {
    published: '已发布',
    draft: '草稿',
    failed: '失败',
    unknown: '结果未知',
    pending: '待发布',
    skipped: '已放弃',
  },
  check: (channel) => `确认是否已发布（${channel}）`,
  untitled: (id) => `任务 ${id} `,
  anyOf: (names, hasMore) => ` ${names.join(' 或 ')} ${hasMore ? '等人' : ''}`,
  waiting: (task, who, deed) => `${task}正在等待${who}${deed}。`,
  failed: (task, why) => `${task}执行失败${why ? `：${why}` : '。'}`,
  published: (task) => `${task}已发布。`,
  drafted: (task) => `${task}已存为草稿，尚未发布。`,
  digest: (counts) => `${counts.join('，')}。`,
  more: (count) => `另有 ${count} 项：`,
};

export const PHRASES: Readonly<Record<NoticeSettings['language'], Phrases>> = { en, zh };
