import type { Moment, Span } from '#sdk';
import { formatZoned } from '../common/format';
import { language, t } from '../common/language';
import { channelName, gateName, stageName, statusName, termsFor } from '../common/terms';
import { nameIn, type Cast } from '../task/role-names';

const builtInCaller = termsFor({
  supervisor: t('Supervisor', '统筹'),
  queries: t('Search planner', '检索规划'),
  research: t('Researcher', '调研'),
  outline: t('Outliner', '大纲'),
  write: t('Writer', '撰写'),
  judge: t('Citation judge', '引用核查'),
  review: t('Reviewer', '审核'),
  rewrite: t('Rewriter', '改写'),
  lead: t('Lead editor', '导语'),
  publish: t('Publisher', '发布准备'),
  select: t('Result picker', '筛选结果'),
  rag_search: t('Knowledge search', '知识库检索'),
  web_search: t('Web search', '网页搜索'),
  fetch_url: t('Page reader', '读取网页'),
  note: t('Note taker', '记录卡片'),
  read_research: t('Research reader', '读取调研结果'),
  style_guide: t('Style guide', '文风指南'),
  publish_plan: t('Publication plan', '发布计划'),
  search_sources: t('Source search', '资料检索'),
  requirement: t('Analyst', '需求分析'),
  domain: t('Domain researcher', '领域调研'),
  skeleton: t('Architect of the skeleton', '骨架设计'),
  topology: t('Architect of relations', '关系设计'),
  behaviour: t('Architect of behaviour', '行为设计'),
  architecture_critic: t('Critic of the architecture', '架构评审'),
  entity: t('Entity designer', '实体设计'),
  action: t('Action designer', '操作设计'),
  action_critic: t('Critic of actions', '操作评审'),
  role: t('Role designer', '角色设计'),
  pages: t('Page designer', '页面设计'),
  dashboard: t('Dashboard designer', '仪表盘设计'),
  repair: t('Repairer', '修补'),
  triage: t('Change locator', '定位修改'),
});

/** Who a model call was made for, or which tool was used. An MCP tool keeps its exact name. */
export const callerName = (name: string, cast: Cast): string =>
  nameIn(cast, name, (id) => (id.includes('__') ? id : builtInCaller(id)));

const artifactKind = termsFor({
  source: t('source', '资料'),
  assignment: t('assignment', '写作任务'),
  frame: t('roles and layout', '角色与版式'),
  lookup: t('tool results for', '工具查询结果'),
  transformed: t('edits by', '润色记录'),
  research: t('research', '调研结果'),
  search: t('search', '检索'),
  spared: t('sections to leave alone', '无需改动的章节'),
  passages: t('cited passages', '引用段落'),
  outline: t('outline', '大纲'),
  spec: t('plan of section', '章节计划'),
  section: t('section', '章节'),
  instruction: t('instruction for section', '改写指令'),
  review: t('review', '审核结果'),
  round: t('rewrite round', '改写轮次'),
  waivers: t('waivers', '豁免记录'),
  lead: t('lead', '导语'),
  plan: t('title and summary', '标题和摘要'),
  arrangement: t('choices for the publication', '发布安排'),
  image: t('picture', '图片'),
  publication: t('text to publish', '发布稿'),
  requirement: t('requirement', '需求'),
  queries: t('search queries', '检索词'),
  retrieval: t('search', '检索'),
  domain: t('domain brief', '领域简报'),
  skeleton: t('skeleton', '骨架'),
  topology: t('topology', '关系结构'),
  behaviour: t('behaviour', '行为'),
  entity: t('entity', '实体'),
  action: t('action', '操作'),
  role: t('role', '角色'),
  pages: t('pages of', '页面'),
  dashboard: t('dashboard of', '仪表盘'),
  critique: t('critique of', '评审意见'),
  repair: t('repair of', '修复记录'),
  machines: t('state machines', '状态机'),
  package: t('package', '蓝图包'),
  verification: t('verification', '校验结果'),
  request: t('request for a change', '修改要求'),
  proposal: t('proposed change', '修改方案'),
});

export function artifactName(key: string): string {
  const [kind = '', ...rest] = key.split(':');
  return [artifactKind(kind), ...rest].join(' ');
}

const verdictName = termsFor({
  approve: t('Approved', '已批准'),
  reject: t('Rejected', '已驳回'),
  request_changes: t('Requested changes', '退回修改'),
});

const atChannel =
  (words: string) =>
  (channel: string): string =>
    channelName(channel) + t(': ', '：') + words;

const LABELS: Readonly<Record<string, string | ((subject: string, cast: Cast) => string)>> = {
  'task/created': t('Created the task', '创建任务'),
  'task/forked': t('Forked from another task', '从其他任务派生'),
  'config/pinned': t('Saved its prompts and settings', '保存提示词和设置'),
  'task/ruled': t('Took its approval rule', '确定审批规则'),
  'task/started': t('Started', '开始运行'),
  'task/retried': t('Retried the task', '重试任务'),
  'task/revised': t('Edited by a person', '人工修改'),
  'task/claimed': t('Taken up by a worker', '执行进程接手'),
  'task/assigned': t('Reassigned', '转交任务'),
  'task/shared': t('Changed who it is shared with', '调整共享'),
  'task/credited': t('Counted more people as authors', '增加作者'),
  'task/scoped': t('Fixed what it may read', '确定可读范围'),
  'task/allotted': t('Its batch set its share', '批次分配额度'),
  'task/allotment_reached': t('Used up its share of the batch', '批次额度已用完'),
  'task/marked_confidential': t('Marked confidential', '标记为保密'),
  'task/input_withdrawn': t('A source was withdrawn', '资料被撤回'),
  'task/correction_begun': t('A correction began', '开始更正'),
  'task/correction_ended': t('Its correction ended', '更正结束'),
  'task/link_corrected': t('A linked article was corrected', '关联文章有更正'),
  'task/link_cleared': t('Its flag was cleared', '标记已清除'),
  'task/copied': t("Took another task's text", '采用另一任务的文本'),
  'task/corrects': t('Corrects another task', '更正另一任务'),
  'task/status': (s) => t(`Status: ${statusName(s)}`, `状态：${statusName(s)}`),
  'stage/start': (s) => t(`${stageName(s)} stage began`, `${stageName(s)}阶段开始`),
  'stage/end': (s) => t(`${stageName(s)} stage ended`, `${stageName(s)}阶段结束`),
  'artifact/saved': (s) => t(`Saved ${artifactName(s)}`, `保存${artifactName(s)}`),
  'agent/request': (s, cast) =>
    t(`${callerName(s, cast)} asked`, `调用模型：${callerName(s, cast)}`),
  'agent/response': t('Reply received', '收到回复'),
  'agent/error': t('The call failed', '调用失败'),
  'agent/copied': t("Copied an original's call", '复制原任务的模型调用'),
  'agent/reused': t("Reused an original's reply", '复用原任务的回复'),
  'tool/call': (s, cast) => t(`${callerName(s, cast)} called`, `调用工具：${callerName(s, cast)}`),
  'tool/result': t('Result received', '收到工具结果'),
  'tool/error': t('The tool failed', '工具调用失败'),
  'tool/copied': t("Copied an original's tool call", '复制原任务的工具调用'),
  'tool/reused': t("Reused an original's result", '复用原任务的工具结果'),
  'system/retry': t('Trying again', '稍后重试'),
  'system/error': t('Failed', '任务失败'),
  'human/approval_requested': gateName,
  'human/approval_resolved': verdictName,
  'human/submitted': t('Submitted the draft', '提交稿件'),
  'human/voted': t('Approved, with more needed', '已批准，尚需他人批准'),
  'human/commented': t('Left comments', '留下批注'),
  'human/comment_resolved': t('Resolved a comment', '处理批注'),
  'delivery/scheduled': t('Scheduled', '已定时'),
  'delivery/intent': atChannel(t('began to send', '开始发送')),
  'delivery/progress': atChannel(t('noted how far it had come', '记录发送进度')),
  'delivery/receipt': atChannel(t('delivered', '已送达')),
  'delivery/failed': atChannel(t('the attempt failed', '发送失败')),
  'delivery/held': atChannel(t('held for a person', '等待人工处理')),
  'delivery/released': atChannel(t('found not to have arrived', '确认未送达')),
  'delivery/skipped': atChannel(t('given up', '已放弃')),
  'audit/hold_placed': t('Placed a legal hold', '设置法律保全'),
  'audit/hold_released': t('Released a legal hold', '解除法律保全'),
};

/** The server's message for these says no more than the label, or names people by their ids. */
const PLAIN = /^(task\/(created|retried|status|assigned|shared)|human\/approval_requested)$/;

export interface Words {
  readonly title: string;
  /** In English, as the server wrote it. */
  readonly detail: string | null;
}

export function wordsFor({ type, subject, message }: Moment, cast: Cast = []): Words {
  const at = type === 'delivery/scheduled' && /\S+Z$/.exec(message ?? '')?.[0];
  if (at) {
    const time = formatZoned(at);
    return { title: t(`Scheduled for ${time}`, `定于 ${time} 发布`), detail: null };
  }
  const entry = LABELS[type] ?? type;
  const label = typeof entry === 'string' ? entry : entry(subject ?? '', cast);
  // A decision's message has more to say only if a person added a note to it.
  const isBare = PLAIN.test(type) || (type.startsWith('human/') && !/[:\d]/.test(message ?? ''));
  const detail = isBare ? null : message;
  return language === 'en' ? { title: detail ?? label, detail: null } : { title: label, detail };
}

export function spanName({ kind, name }: Span, cast: Cast): string {
  if (kind === 'run') return t(`Run ${name}`, `第 ${name} 次运行`);
  if (kind === 'stage') return stageName(name);
  if (kind === 'delivery') return atChannel(t('delivery', '发送'))(name);
  if (kind !== 'wait') return callerName(name, cast);
  return name === 'failed' ? t('Failed, awaiting a retry', '失败，等待重试') : gateName(name);
}
