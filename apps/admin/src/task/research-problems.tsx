import type { ReactNode } from 'react';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { useTask } from './use-task';

/** What research had to do without. A task that failed for it says so itself. */
export function ResearchProblems(): ReactNode {
  const { researchProblems: problems, error } = useTask().task;
  if (problems.length === 0 || error?.code === 'tool_failed') return null;
  const hasFailed = problems.some(({ failed }) => failed);
  const title = hasFailed
    ? t('A tool failed, and research went on without it', '有工具调用失败，调研已跳过并继续')
    : t('Research left some material out', '调研时略过了部分材料');
  return (
    <Notice tone={hasFailed ? 'warn' : 'plain'} title={title}>
      {problems.map(({ tool, message }) => `${tool} · ${message}`).join('\n')}
    </Notice>
  );
}
