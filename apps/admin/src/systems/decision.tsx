import { Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { client } from '../common/client';
import { counted } from '../common/format';
import { t } from '../common/language';
import { TaskStatus } from '../common/status';
import { AcceptDialog, acceptance } from '../review/accept-dialog';
import { barName } from '../review/terms';
import { ActionBar } from '../task/action-bar';
import { hasEnded, useTask } from '../task/use-task';
import { RejectDialog, VerdictDialog } from '../task/verdict-dialog';
import { RequestDialog } from './changes/request-dialog';
import { useDesign } from './use-design';

export const REPAIR_GATE = 'repair_escalation';

type Choice = 'accept' | 'repair' | 'request' | 'return' | 'reject';

export function Decision(): ReactNode {
  const { task } = useTask();
  const [dialog, setDialog] = useState<Choice | null>(null);
  const close = (): void => setDialog(null);
  const { version, hash } = task.blueprint ?? {};
  // Apart from the bar, so that a dialog stays to say so when someone else decides first.
  return (
    <>
      {!hasEnded(task) && <Bar open={setDialog} />}
      {dialog === 'accept' && (
        <AcceptDialog onClose={close}>
          {t(
            `This covers exactly version ${version}, whose hash begins ${hash?.slice(0, 12)}. Its package is published once the last approval is given. Any change voids this.`,
            `此操作仅针对第 ${version} 版（哈希以 ${hash?.slice(0, 12)} 开头）。审批全部通过后即发布该蓝图包；此前如有改动，须重新审批。`,
          )}
        </AcceptDialog>
      )}
      {dialog === 'repair' && (
        <VerdictDialog
          title={t('Try more repairs?', '继续尝试修复？')}
          verb={t('Try again', '再试')}
          topic="repair"
          send={(approvalId, comment) =>
            client.approve(task.id, { approvalId, action: 'approve', comment })
          }
          onClose={close}
        >
          <Text>
            {t(
              'The model gets as many attempts again. No finding is waived.',
              '模型将重新获得同样多的尝试次数，任何问题都不会因此被豁免。',
            )}
          </Text>
        </VerdictDialog>
      )}
      {dialog === 'return' && (
        <VerdictDialog
          title={t('Send it back to the author', '退回给作者')}
          verb={t('Send', '发送')}
          topic="changes"
          asks={t('What should change?', '需要怎样修改？')}
          send={(approvalId, text = '') =>
            client.approve(task.id, { approvalId, action: 'request_changes', comments: [{ text }] })
          }
          onClose={close}
        />
      )}
      {dialog === 'request' && <RequestDialog onClose={close} />}
      {dialog === 'reject' && <RejectDialog onClose={close} />}
    </>
  );
}

function Bar({ open }: { open: (choice: Choice) => void }): ReactNode {
  const openTask = useTask();
  const { task, standing, isAuthor, mayEdit } = openTask;
  const [{ system, proposal, findings, unproven }, [, navigate]] = [useDesign(), useLocation()];
  const gate = task.approval?.kind;
  const version = task.blueprint?.version ?? null;
  // A version that replaces the one on screen is not approved unseen.
  const [seen, setSeen] = useState<number | null>(null);
  if (seen === null && gate === 'publish' && version !== null) setSeen(version);

  const { barToApprove, barToRefuse } = standing;
  const { votes, rule, openComments } = task.signoff;
  const mayAccept =
    barToApprove === null ||
    (isAuthor && ['not_submitted', 'open_comments'].includes(barToApprove));
  const isUnseen = gate === 'publish' && seen !== null && seen !== version;
  const comments = counted(openComments, 'comment', '条批注');
  const obstacle =
    (isUnseen &&
      t(
        `Version ${version} has replaced version ${seen}.`,
        `第 ${version} 版已取代第 ${seen} 版。`,
      )) ||
    (openComments > 0 && t(`${comments} to resolve first.`, `还有 ${comments}需要处理。`)) ||
    (!!proposal?.preview &&
      t('Apply or discard the proposed change first.', '请先应用或放弃修改方案。'));
  const tally =
    rule.needed > 1 &&
    t(` ${votes.length} of ${rule.needed} approvals.`, `已批准 ${votes.length} / ${rule.needed}。`);
  const remarks = counted(findings.length, 'remark', '条评审意见');
  const untried = counted(unproven.length, 'action', '个操作');
  const invitation =
    t(`Version ${version} has passed every check.`, `第 ${version} 版已通过全部校验。`) +
    (unproven.length > 0
      ? t(` The dry run did not complete ${untried}.`, `试运行未完成其中 ${untried}。`)
      : '') +
    (findings.length > 0 ? t(` A critic has left ${remarks}.`, `另有 ${remarks}未被采纳。`) : '');
  const plain = (choice: Choice, label: string): ReactNode => (
    <Button variant="default" onClick={() => open(choice)}>
      {label}
    </Button>
  );
  const compare = (): void => {
    navigate(`/systems/${task.id}/versions?from=${seen}`);
    setSeen(version);
  };
  return (
    <ActionBar>
      <Text component="div" role="status" c={isUnseen ? 'var(--warn)' : 'dimmed'} flex="1 1 220px">
        {gate === 'publish' ? (
          <>
            {mayAccept ? obstacle || invitation : barName(barToApprove)}
            {tally}
          </>
        ) : (
          <TaskStatus task={task} />
        )}
      </Text>
      <Group gap="xs" justify="flex-end">
        {(gate === 'publish' || gate === REPAIR_GATE) &&
          barToRefuse === null &&
          plain('reject', t('Reject', '驳回'))}
        {gate === 'publish' &&
          barToRefuse === null &&
          !isAuthor &&
          plain('return', t('Send back', '退回'))}
        {mayEdit && system && plain('request', t('Ask for a change', '提出修改'))}
        {gate === REPAIR_GATE && barToApprove === null && (
          <Button onClick={() => open('repair')}>{t('Try more repairs', '继续修复')}</Button>
        )}
        {isUnseen && <Button onClick={compare}>{t('Show what changed', '查看改动')}</Button>}
        {gate === 'publish' && mayAccept && !isUnseen && (
          <Button
            // The design is read apart from the task, and may be a moment behind it.
            disabled={obstacle !== false || system?.version !== version}
            onClick={() => open('accept')}
          >
            {acceptance(openTask).verb}
          </Button>
        )}
      </Group>
    </ActionBar>
  );
}
