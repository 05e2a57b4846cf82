import { t } from '../common/language';
import { termsFor } from '../common/terms';

export const WORDS = {
  scenario: {
    one: t('Scenario', '场景'),
    many: t('Scenarios', '场景'),
    create: t('New scenario', '新建场景'),
    lead: t(
      'A scenario is a kind of content: who works on it, what it must pass, and how it reads.',
      '场景就是一种内容类型：由哪些角色完成、要通过哪些检查、采用什么文风。',
    ),
  },
  role: {
    one: t('Role', '角色'),
    many: t('Roles', '角色'),
    create: t('New role', '新建角色'),
    lead: t(
      'A role is an agent with a prompt, tools and knowledge. A custom one can join any scenario.',
      '角色是带有提示词、工具和知识的智能体。自定义角色可以加入任何场景。',
    ),
  },
  skill: {
    one: t('Skill', '技能'),
    many: t('Skills', '技能'),
    create: t('New skill', '新建技能'),
    lead: t(
      'A skill is instructions, with the tools that they need, that several roles can share.',
      '技能是一段指令及其所需的工具，可供多个角色共用。',
    ),
  },
};

export const originName = termsFor({
  built_in: t('Built in', '内置'),
  overridden: t('Overridden', '已修改'),
  custom: t('Custom', '自定义'),
});

export const roleKindName = termsFor({
  research: t('Research', '调研'),
  outline: t('Outline', '大纲'),
  write: t('Write', '撰写'),
  transform: t('Transform', '润色'),
  review: t('Review', '审核'),
  lead: t('Lead', '导语'),
  publish: t('Prepare', '发布准备'),
  support: t('Support', '辅助'),
});

export const actionName = termsFor({
  created: t('Created', '新建'),
  changed: t('Changed', '修改'),
  restored: t('Restored', '恢复'),
  deleted: t('Deleted', '删除'),
});

/** The same in the editors and in the history. */
export const fieldName = termsFor({
  id: t('ID', '标识'),
  label: t('Name', '名称'),
  labelZh: t('Name in Chinese', '中文名称'),
  description: t('Description', '说明'),
  instructions: t('Instructions', '指令'),
  tools: t('Tools', '工具'),
  frontMatter: t('SKILL.md header', 'SKILL.md 头部'),
  kind: t('Kind', '类别'),
  prompt: t('Prompt', '提示词'),
  tier: t('Model', '模型'),
  skills: t('Skills', '技能'),
  knowledgeBases: t('Knowledge bases', '知识库'),
  severity: t('Severity', '严重程度'),
  rules: t('Rule lists', '规则词表'),
  offered: t('Offered for new tasks', '可用于新任务'),
  cues: t('Cues', '触发词'),
  roles: t('Roles', '角色'),
  roleSettings: t("Roles' tools and knowledge", '角色的工具和知识库'),
  gates: t('Gates', '人工关卡'),
  approvalRule: t('Approval rule', '审批规则'),
  channels: t('Channels', '发布渠道'),
  otherChannels: t('Other channels', '可选渠道'),
  tokenBudget: t('Token budget', 'Token 预算'),
  maxRounds: t('Rewrite rounds', '改写轮数'),
  passScore: t('Pass score', '及格分'),
  minCards: t('Least evidence', '最少证据条数'),
  minSections: t('Fewest sections', '最少章节数'),
  length: t('Length', '篇幅'),
  maxTitleLength: t('Longest title', '标题上限'),
  longestParagraph: t('Longest paragraph', '段落上限'),
  layout: t('Layout', '版式'),
  style: t('Style guide', '文风指南'),
  samples: t('Sample articles', '范文'),
  glossary: t('Glossary', '术语表'),
  disclaimer: t('Disclaimer', '免责声明'),
  aiLabel: t('AI label', 'AI 生成标识'),
});
