import type { Notice } from '#sdk';
import { counted } from '../common/format';
import { t } from '../common/language';
import { termsFor } from '../common/terms';

export const destinationName = termsFor({
  webhook: 'Webhook',
  slack: 'Slack',
  feishu: t('Feishu', '飞书'),
  dingtalk: t('DingTalk', '钉钉'),
  wecom: t('WeCom', '企业微信'),
});

/** Each with the status of a task whose icon it borrows. */
export const STATUSES: Readonly<Record<Notice['status'], { label: string; look: string }>> = {
  pending: { label: t('To be sent', '待发送'), look: 'pending' },
  sending: { label: t('Sending', '发送中'), look: 'running' },
  sent: { label: t('Sent', '已发送'), look: 'done' },
  failed: { label: t('Not delivered', '未送达'), look: 'failed' },
  dropped: { label: t('No longer needed', '已无需发送'), look: 'cancelled' },
};

export const kindName = termsFor({
  waiting: t('Task waits', '任务待处理'),
  failed: t('Task failed', '任务失败'),
  published: t('Published', '已发布'),
  drafted: t('Left as a draft', '已存为草稿'),
  digest: t('Digest', '汇总'),
  test: t('Test', '测试'),
});

export function subjectOf({ kind, title, count }: Notice): string {
  if (kind === 'test') return t('A test message', '测试消息');
  if (kind === 'digest') return counted(count, 'update', '条动态');
  return title ?? t('An erased task', '已抹除的任务');
}

type Problem = NonNullable<Notice['problem']>;

const REASONS: Readonly<Record<Problem['reason'], string>> = {
  unreachable: t('It could not be reached', '无法连接'),
  unanswered: t('No answer came, so it may have arrived', '未收到响应，消息可能已送达'),
  interrupted: t(
    'The server stopped midway, so it may have arrived',
    '发送时服务器停止，消息可能已送达',
  ),
  throttled: t('It asked for fewer messages', '对方要求降低发送频率'),
  unavailable: t('It had a fault of its own', '对方服务暂时不可用'),
  denied: t(
    'It denied access. Check the URL, the secret and its security settings',
    '访问被拒绝，请检查 URL、密钥和对方的安全设置',
  ),
  refused: t('It refused this message', '对方拒收了这条消息'),
  unexpected: t(
    'The answer was not what it should be. Check the URL',
    '响应不符合预期，请检查 URL',
  ),
  gone: t('It says that this URL is gone', '对方表示该 URL 已失效'),
  restored: t(
    'The log was imported, and the original may have sent this',
    '日志是导入的，原系统可能已发送过',
  ),
};

export function describeProblem({ reason, status, code }: Problem): string {
  const facts = [status === null || status === 200 ? null : `HTTP ${status}`, code];
  const detail = facts.filter(Boolean).join(', ');
  return REASONS[reason] + (detail && t(` (${detail})`, `（${detail}）`)) + t('.', '。');
}
