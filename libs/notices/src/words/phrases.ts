import type { NoticeSettings } from '#config';
import type { NewsKind } from '../events.js';

export interface Phrases {
  /** It opens every message, so it can be the keyword that a bot is set to ask for. */
  readonly lead: string;
  readonly test: string;
  readonly comma: string;
  readonly anyApprover: string;
  readonly administrator: string;
  /** What is to be done, by the gate's kind, or by the author's step at the publish gate. */
  readonly deeds: Readonly<Record<string, string>> & { readonly other: string };
  readonly counts: Readonly<Record<NewsKind, (count: string) => string>>;
  untitled(id: string): string;
  anyOf(names: readonly string[], hasMore: boolean): string;
  waiting(task: string, who: string, deed: string): string;
  failed(task: string, why: string): string;
  published(task: string, channels: string, drafts: string): string;
  drafted(task: string, drafts: string): string;
  digest(counts: readonly string[]): string;
  more(count: string): string;
}

const en: Phrases = {
  lead: 'Imprimatur: ',
  test: 'This is a test. Notices about tasks will arrive here.',
  comma: ', ',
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
  untitled: (id) => `Task ${id}`,
  anyOf: (names, hasMore) =>
    new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      hasMore ? [...names, 'others'] : names,
    ),
  waiting: (task, who, deed) => `${task} waits for ${who} to ${deed}.`,
  failed: (task, why) => `${task} failed${why ? `: ${why}` : '.'}`,
  published: (task, channels, drafts) =>
    `${task} was published to ${channels}${drafts && `, and left as a draft at ${drafts}`}.`,
  drafted: (task, drafts) => `${task} was left as a draft at ${drafts}. It is not published yet.`,
  digest: (counts) => `${counts.join(', ')}.`,
  more: (count) => `And ${count} more:`,
};

const zh: Phrases = {
  lead: 'Imprimatur：',
  test: '这是一条测试消息。任务通知将发送到这里。',
  comma: '、',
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
  untitled: (id) => `任务 ${id} `,
  anyOf: (names, hasMore) => ` ${names.join(' 或 ')} ${hasMore ? '等人' : ''}`,
  waiting: (task, who, deed) => `${task}正在等待${who}${deed}。`,
  failed: (task, why) => `${task}执行失败${why ? `：${why}` : '。'}`,
  published: (task, channels, drafts) =>
    `${task}已发布到 ${channels}${drafts && `，并在 ${drafts} 存为草稿`}。`,
  drafted: (task, drafts) => `${task}已在 ${drafts} 存为草稿，尚未发布。`,
  digest: (counts) => `${counts.join('，')}。`,
  more: (count) => `另有 ${count} 项：`,
};

export const PHRASES: Readonly<Record<NoticeSettings['language'], Phrases>> = { en, zh };
