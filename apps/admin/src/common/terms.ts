import { t } from './language';

/** A pipeline may bring names that the UI does not know. Those are shown as they are. */
export const termsFor =
  (terms: Readonly<Record<string, string>>) =>
  (name: string): string =>
    Object.hasOwn(terms, name) ? (terms[name] as string) : name.replaceAll('_', ' ');

export const statusName = termsFor({
  pending: t('Pending', '等待中'),
  researching: t('Researching', '调研中'),
  outlining: t('Outlining', '拟大纲'),
  designing: t('Designing', '设计中'),
  writing: t('Writing', '撰写中'),
  reviewing: t('Reviewing', '审核中'),
  publishing: t('Preparing', '准备发布'),
  awaiting_approval: t('Waiting for a person', '等待处理'),
  scheduled: t('Scheduled', '已定时'),
  delivering: t('Publishing', '发布中'),
  done: t('Done', '已完成'),
  blocked: t('Rejected', '已驳回'),
  failed: t('Failed', '失败'),
  cancelled: t('Cancelled', '已取消'),
});

/** What became of a task that is done. Its channels may have taken it only as a draft. */
export const outcomeName = (published: readonly { draft?: true }[]): string =>
  published.every(({ draft }) => draft)
    ? t('Left as a draft', '已存为草稿')
    : t('Published', '已发布');

export const stageName = termsFor({
  supervisor: t('Brief', '理解需求'),
  lookup: t('Look up', '工具查询'),
  research: t('Research', '调研'),
  outline: t('Outline', '大纲'),
  write: t('Write', '撰写'),
  transform: t('Transform', '润色'),
  review: t('Review', '审核'),
  cite: t('Citations', '标注引用'),
  rewrite: t('Rewrite', '改写'),
  lead: t('Lead', '导语'),
  publish: t('Prepare', '发布准备'),
  requirement: t('Requirement', '需求'),
  architecture: t('Architecture', '架构'),
  entities: t('Entities', '实体'),
  actions: t('Actions', '操作'),
  experience: t('Experience', '使用流程'),
  presentation: t('Pages', '页面'),
  integration: t('Integration', '集成'),
  change: t('Proposal', '修改方案'),
  approval: t('Approval', '审批'),
  delivery: t('Publish', '发布'),
});

export const agentName = termsFor({
  supervisor: t('Supervising agent', '统筹智能体'),
  research: t('Research agent', '调研智能体'),
  outline: t('Outlining agent', '大纲智能体'),
  write: t('Writing agent', '撰写智能体'),
  review: t('Reviewing agent', '审核智能体'),
  rewrite: t('Rewriting agent', '改写智能体'),
  publish: t('Publishing agent', '发布智能体'),
  queries: t('Search planner', '检索规划智能体'),
  requirement: t('Analyst', '需求分析智能体'),
  domain: t('Research agent', '调研智能体'),
  ...Object.fromEntries(
    ['skeleton', 'topology', 'behaviour', 'entity', 'action', 'role', 'pages', 'dashboard'].map(
      (kind) => [kind, t('Designing agent', '设计智能体')],
    ),
  ),
  repair: t('Repairing agent', '修复智能体'),
});

export const gateName = termsFor({
  outline: t('Outline to confirm', '待确认大纲'),
  review_escalation: t('Review needs a person', '审核需人工处理'),
  repair_escalation: t('Repairs need a person', '修复需人工处理'),
  budget: t('Budget used up', '预算已用完'),
  publish: t('Awaiting approval', '待审批'),
  delivery_unknown: t('Delivery to confirm', '待确认发布结果'),
  manual_delivery: t('To publish by hand', '待手动发布'),
});

export const channelName = termsFor({
  file: t('File', '文件'),
  wordpress: 'WordPress',
  wechat: t('WeChat', '微信公众号'),
  webhook: 'Webhook',
  manual: t('By hand', '手动发布'),
});

export const roleName = termsFor({
  author: t('Author', '作者'),
  approver: t('Approver', '审批人'),
  auditor: t('Auditor', '审计员'),
  admin: t('Administrator', '管理员'),
});

/** What an open gate asks for. The publish gate asks the author first, and then the approvers. */
export function waitName(
  kind: string,
  { waitsFor, openComments }: { waitsFor: string | null; openComments: number },
): string {
  if (kind !== 'publish' || waitsFor !== 'author') return gateName(kind);
  return openComments > 0 ? t('Changes requested', '待修改') : t('Ready to submit', '待提交');
}

export const versionName = (version: number): string => t(`Version ${version}`, `第 ${version} 版`);
