import { Button, Checkbox, NumberInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { client } from '../common/client';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { waitName } from '../common/terms';
import { Deliveries } from '../publishing/deliveries';
import { gateNote } from './gate-words';
import { Outcome } from './outcome';
import { isDeliveryGate, pathFor, useTask, useTaskAction } from './use-task';
import { RejectButton, VerdictDialog } from './verdict-dialog';

/** What the task needs of a person now, or how it ended. */
export function NextStep(): ReactNode {
  const { task, isAuthor } = useTask();
  const { id, status, approval } = task;
  const start = useTaskAction(() => client.startTask(id));
  if (task.error?.code === 'delivery_failed' || isDeliveryGate(approval?.kind))
    return <Deliveries />;
  if (status === 'failed') return <Failed />;
  if (!task.started && status === 'pending') {
    const action = isAuthor && (
      <Button size="xs" loading={start.isPending} onClick={() => start.mutate()}>
        {t('Start', '开始')}
      </Button>
    );
    return <Notice tone="plain" title={t('Not started yet', '尚未开始')} actions={action} />;
  }
  if (!approval) return <Outcome />;
  const path = pathFor(id, approval.kind);
  const actions =
    path === `/tasks/${id}` ? (
      <PlainGate kind={approval.kind} />
    ) : (
      <Button size="xs" component={Link} href={path}>
        {approval.kind === 'outline'
          ? t('Open the outline', '查看大纲')
          : t('Read the draft', '审阅稿件')}
      </Button>
    );
  return (
    <Notice tone="warn" title={waitName(approval.kind, task.signoff)} actions={actions}>
      {gateNote(task)}
    </Notice>
  );
}

function Failed(): ReactNode {
  const { task, isAuthor } = useTask();
  const [repin, setRepin] = useState(false);
  const retry = useTaskAction(() => client.retryTask(task.id, { repin }));
  const actions = isAuthor && (
    <>
      <Checkbox
        size="xs"
        my="auto"
        mr="xs"
        label={t('With the present model settings', '使用当前的模型设置')}
        checked={repin}
        onChange={(event) => setRepin(event.currentTarget.checked)}
      />
      <Button size="xs" loading={retry.isPending} onClick={() => retry.mutate()}>
        {t('Retry', '重试')}
      </Button>
    </>
  );
  return (
    <Notice tone="bad" title={t('The task failed', '任务失败')} actions={actions}>
      {task.error?.message}
    </Notice>
  );
}

/** A gate that is about no text. One of a kind that the UI does not know is simply approved. */
function PlainGate({ kind }: { kind: string }): ReactNode {
  const { task, standing } = useTask();
  const [isOpen, setOpen] = useState(false);
  const [budget, setBudget] = useState<number | string>((task.tokenBudget ?? 0) * 2);
  const isBudget = kind === 'budget';
  // Only a batch blocks this gate, and it is answered there.
  if (isBudget && task.approval?.blocker) {
    return (
      <Button component={Link} href="/batches" size="xs">
        {t('Open batches', '查看批量任务')}
      </Button>
    );
  }
  if (standing.barToApprove) return null;
  const title = isBudget ? t('Raise the budget', '追加预算') : t('Decide', '处理');
  return (
    <>
      <RejectButton />
      <Button size="xs" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <VerdictDialog
          title={title}
          topic={kind}
          verb={t('Go on', '继续')}
          send={(approvalId, comment) =>
            client.approve(task.id, {
              approvalId,
              action: 'approve',
              comment,
              tokenBudget: isBudget ? Number(budget) : undefined,
            })
          }
          onClose={() => setOpen(false)}
        >
          {isBudget && (
            <NumberInput
              label={t('New cap, in tokens', '新的 Token 上限')}
              data-autofocus
              thousandSeparator
              allowDecimal={false}
              hideControls
              value={budget}
              onChange={setBudget}
            />
          )}
        </VerdictDialog>
      )}
    </>
  );
}
