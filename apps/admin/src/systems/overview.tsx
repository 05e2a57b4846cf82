import { Button, Group, Spoiler, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Blueprint } from '#sdk';
import { client } from '../common/client';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { Panel } from '../common/page';
import { useAction } from '../common/queries';
import { Status } from '../common/status';
import { gateName } from '../common/terms';
import { CommentNote } from '../review/comments';
import { AuthorNote } from '../review/gate-notes';
import { NextStep } from '../task/next-step';
import { Outcome } from '../task/outcome';
import { Pipeline } from '../task/pipeline';
import { Cost } from '../task/progress';
import { ResearchProblems } from '../task/research-problems';
import { Sources } from '../task/sources';
import taskClasses from '../task/task.module.css';
import { useTask } from '../task/use-task';
import { ArtifactLink } from './artifact-link';
import { REPAIR_GATE } from './decision';
import { Findings, Repairs } from './findings';
import { Modules, sizeOf } from './modules';
import classes from './systems.module.css';
import { useDesign } from './use-design';

const fold = { showLabel: t('More', '展开'), hideLabel: t('Less', '收起') };

export default function Overview(): ReactNode {
  const [{ task }, { system, findings, repairs, walks, unproven, compiled }] = [
    useTask(),
    useDesign(),
  ];
  return (
    <Stack gap="lg">
      <Pipeline />
      <Standing />
      <AuthorNote />
      {task.comments.map((comment) => (
        <CommentNote key={comment.id} comment={comment} />
      ))}
      <ResearchProblems />
      <div className={taskClasses.columns}>
        <Stack gap="md">
          {findings.length > 0 && (
            <Panel title={t('Findings', '发现的问题')}>
              <Findings findings={findings} />
            </Panel>
          )}
          {system ? (
            <Panel title={t('Modules', '模块')}>
              <Text>{system.purpose}</Text>
              <Text c="dimmed">
                {sizeOf(system)}
                {compiled && findings.length === 0 && t(' · no findings', ' · 未发现问题')}
              </Text>
              <Modules
                system={system}
                entity={({ id, label }) => <ArtifactLink to={`entity:${id}`}>{label}</ArtifactLink>}
              />
            </Panel>
          ) : (
            <Text c="dimmed" py="md">
              {t('The modules appear here once they are named.', '模块确定后会显示在这里。')}
            </Text>
          )}
          {walks.length + unproven.length > 0 && <DryRun walks={walks} unproven={unproven} />}
          {repairs.length > 0 && (
            <Panel title={t('Repairs', '修复记录')}>
              <Spoiler maxHeight={260} {...fold}>
                <Repairs repairs={repairs} />
              </Spoiler>
            </Panel>
          )}
        </Stack>
        <Stack gap="md">
          <Panel title={t('Request', '需求描述')}>
            <Spoiler maxHeight={130} {...fold}>
              <Text style={{ whiteSpace: 'pre-wrap' }}>{task.brief}</Text>
            </Spoiler>
          </Panel>
          <Cost />
          {task.sources.length > 0 && <Sources fixed />}
        </Stack>
      </div>
    </Stack>
  );
}

/** What the task needs now. The bar at the foot of the screen answers the blueprint's own gates. */
function Standing(): ReactNode {
  const [{ task, isAuthor }, [, navigate]] = [useTask(), useLocation()];
  const revise = useAction(() => client.forkTask(task.id, {}), {
    done: ({ id }) => navigate(`/systems/${id}`),
  });
  if (task.status === 'done') {
    const action = isAuthor && (
      <Button
        size="xs"
        variant="default"
        loading={revise.isPending}
        onClick={() => revise.mutate()}
      >
        {t('Revise in a fork', '派生后修订')}
      </Button>
    );
    return <Outcome next={action} />;
  }
  if (task.approval?.kind === 'publish') return null;
  if (task.approval?.kind !== REPAIR_GATE) return <NextStep />;
  return (
    <Notice tone="warn" title={gateName(REPAIR_GATE)}>
      {t(
        "The model's patches did not put the design right. Edit the artifacts, ask for a change in words, or let it try again.",
        '模型给出的补丁未能解决问题。你可以直接编辑设计产物、用文字提出修改，或让模型再试。',
      )}
    </Notice>
  );
}

function DryRun({ walks, unproven }: Pick<Blueprint, 'walks' | 'unproven'>): ReactNode {
  const { artifacts } = useDesign();
  const roles = artifacts.flatMap((one) => (one.kind === 'role' ? one.body : []));
  const actions = new Map(
    artifacts.flatMap((one) => (one.kind === 'action' ? [[one.body.id, one.body.label]] : [])),
  );
  return (
    <Panel title={t('Dry run', '试运行')}>
      <ul className={classes.entries}>
        {walks.map(({ role: roleId, journey, steps, blocked }) => {
          const role = roles.find(({ id }) => id === roleId);
          return (
            <li key={`${roleId}.${journey}`}>
              <Group gap="2px 12px">
                <Status
                  status={blocked ? 'failed' : 'done'}
                  label={role?.journeys.find(({ id }) => id === journey)?.label ?? journey}
                />
                <ArtifactLink to={`role:${roleId}`}>{role?.label}</ArtifactLink>
              </Group>
              <Text c="dimmed">{steps.map(({ action }) => actions.get(action)).join(' → ')}</Text>
              {blocked && <Text c="var(--bad)">{blocked}</Text>}
            </li>
          );
        })}
        {unproven.length > 0 && (
          <li>
            <Group gap="2px 12px">
              <Status status="pending" label={t('Not completed', '未完成的操作')} />
              {unproven.map((id) => (
                <ArtifactLink key={id} to={`action:${id}`}>
                  {actions.get(id)}
                </ArtifactLink>
              ))}
            </Group>
            <Text c="dimmed">
              {t(
                'No journey completed these actions, so they may never succeed.',
                '没有任何使用流程完成过这些操作，它们可能永远无法成功。',
              )}
            </Text>
          </li>
        )}
      </ul>
    </Panel>
  );
}
