import { VisuallyHidden } from '@mantine/core';
import { Circle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Task } from '#sdk';
import { counted } from '../common/format';
import { t } from '../common/language';
import { StatusIcon } from '../common/status';
import { useTargets } from '../common/targets';
import { stageName } from '../common/terms';
import { callerName } from '../history/wording';
import { stagesOf, stepsOf, type Step, type StepState } from './pipeline-steps';
import classes from './task.module.css';
import { useTask } from './use-task';

/** The status whose icon a state has, and the state in words. */
const LOOKS: Readonly<Record<StepState, readonly [status: string | null, words: string]>> = {
  done: ['done', t('Done', '已完成')],
  running: ['running', t('Working…', '进行中…')],
  waiting: ['awaiting_approval', t('Needs a person', '等待人工')],
  scheduled: ['scheduled', t('Scheduled', '已定时')],
  failed: ['failed', t('Failed', '失败')],
  stopped: ['cancelled', t('Stopped', '已停止')],
  ahead: [null, t('To come', '未开始')],
};

export function Pipeline(): ReactNode {
  const { task } = useTask();
  const target = useTargets().data?.find(({ id }) => id === task.target);
  const { votes, rule, actedAt } = task.signoff;
  // A task's roles are settled by its first stage. Until then its target says what is to come.
  const hasRun = task.status !== 'pending' || task.usage.calls > 0;
  const roles = hasRun || !target ? (task.roles ?? []) : [];
  const stages = roles.length > 0 ? stagesOf(roles) : target?.stages;
  const steps = stages ? stepsOf(stages, task, actedAt.length > 0) : [];

  const detail = ({ id, state, calls }: Step): string => {
    if (id === 'approval' && state === 'waiting' && rule.needed > 1) {
      return t(`${votes.length} of ${rule.needed}`, `${votes.length} / ${rule.needed}`);
    }
    if (state === 'running' && task.stage === 'lookup') return t('Looking up…', '查询工具中…');
    return state === 'done' && calls > 0 ? counted(calls, 'call', '次调用') : LOOKS[state][1];
  };
  return (
    <ol className={classes.pipeline} aria-label={t('Pipeline', '流程')}>
      {steps.map((step) => {
        const [status, words] = LOOKS[step.state];
        const isHere = step.state !== 'done' && step.state !== 'ahead';
        return (
          <li key={step.id} data-state={step.state} aria-current={isHere ? 'step' : undefined}>
            <span className={classes.node}>
              {status ? <StatusIcon status={status} size={20} /> : <Circle size={20} aria-hidden />}
            </span>
            <span className={classes.step}>{stageName(step.id)}</span>
            <span className={classes.detail}>{detail(step)}</span>
            {detail(step) !== words && <VisuallyHidden>{words}</VisuallyHidden>}
            <Players roles={roles.filter(({ kind }) => kind === step.id)} />
          </li>
        );
      })}
    </ol>
  );
}

/** Who works at a step, unless it is just the built-in role. */
function Players({ roles }: Pick<Task, 'roles'>): ReactNode {
  if (roles.every(({ labels }) => labels === null)) return null;
  const isSideBySide = roles.length > 1 && roles[0]?.kind === 'review';
  return (
    <span className={classes.players} data-together={isSideBySide}>
      {isSideBySide && <small>{t('Side by side', '并行')}</small>}
      {roles.map(({ id }) => (
        <span key={id}>{callerName(id, roles)}</span>
      ))}
    </span>
  );
}
