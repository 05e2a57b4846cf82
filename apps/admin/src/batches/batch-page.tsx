import { Button, Progress, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import type { Batch } from '#sdk';
import { Actor } from '../common/actor';
import { client } from '../common/client';
import { formatCost, formatMoment, formatNumber } from '../common/format';
import { t } from '../common/language';
import { Facts, Page } from '../common/page';
import { useAction } from '../common/queries';
import { holds, useMe } from '../common/session';
import { Loaded } from '../common/states';
import { Status } from '../common/status';
import classes from './batches.module.css';
import { BudgetDialog, CancelDialog, type CancelReport } from './dialogs';
import { Notices } from './notices';
import { BackToBatches, BatchState, titleOf } from './parts';

const OVER = ['done', 'blocked', 'cancelled', 'erased'];

export default function BatchPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  // Counting reads every task of the batch, so it is not repeated at each change on a busy server.
  const batch = useQuery({
    queryKey: ['batch', id],
    queryFn: () => client.batches.get(id),
    refetchInterval: ({ state }) => (state.data?.state === 'running' ? 1500 : 10_000),
  });
  return <Loaded query={batch}>{(data) => <BatchScreen batch={data} />}</Loaded>;
}

function BatchScreen({ batch }: { batch: Batch }): ReactNode {
  const { id, state, total, waiting, running, budget, usage, byStatus, refused } = batch;
  const me = useMe();
  const [dialog, setDialog] = useState<'budget' | 'cancel' | null>(null);
  const [report, setReport] = useState<CancelReport>();
  const retry = useAction(() => client.batches.retry(id), { refresh: ['batch', id] });
  const close = (): void => setDialog(null);

  const mayChange =
    holds(me.roles, 'admin') || (holds(me.roles, 'author') && me.actor === batch.owner);
  const isOpen = Object.keys(byStatus).some((status) => !OVER.includes(status));
  const isStuck = state !== 'cancelled' && (refused.length > 0 || 'failed' in byStatus);
  const button = (label: string, onClick: () => void): ReactNode => (
    <Button variant="default" size="xs" onClick={onClick}>
      {label}
    </Button>
  );
  const actions = (
    <>
      {mayChange && isStuck && button(t('Retry failed', '重试失败项'), () => retry.mutate())}
      {mayChange &&
        isOpen &&
        budget !== null &&
        button(t('Raise budget', '提高预算'), () => setDialog('budget'))}
      {mayChange && isOpen && button(t('Cancel batch', '取消批次'), () => setDialog('cancel'))}
      <Button component={Link} href={`/tasks?batch=${id}`} size="xs">
        {t('Open its tasks', '查看任务')}
      </Button>
    </>
  );
  const tokens = formatNumber(usage.totalTokens);
  return (
    <Page above={<BackToBatches />} title={titleOf(batch, 60)} actions={actions}>
      <Stack gap="md">
        <Facts
          across
          rows={[
            [t('State', '状态'), <BatchState key="state" state={state} />],
            [t('Tasks', '任务数'), formatNumber(total)],
            [t('Running', '运行中'), formatNumber(running)],
            [t('In line', '排队中'), formatNumber(waiting)],
            [
              t('Tokens', 'Token 用量'),
              budget === null ? tokens : `${tokens} / ${formatNumber(budget)}`,
            ],
            [t('Cost', '费用'), usage.cost !== null && formatCost(usage.cost)],
            [t('Owner', '负责人'), <Actor key="owner" actor={batch.owner} />],
            [t('Created', '创建时间'), formatMoment(batch.createdAt)],
          ]}
        />
        {state !== 'cancelled' && (
          <Progress
            size="sm"
            value={Math.round((100 * (total - waiting - running)) / total) || 0}
            aria-label={t('Tasks that have had their turn', '已轮到的任务')}
          />
        )}
        <Notices batch={batch} report={report} />
        <ul className={classes.list} aria-label={t('Tasks by status', '各状态的任务')}>
          {Object.entries(byStatus)
            .sort(([a], [b]) => a.localeCompare(b))
            .map(([status, count]) => (
              <li key={status}>
                <Link href={`/tasks?batch=${id}&status=${status}`} className={classes.status}>
                  {status === 'erased' ? (
                    <Status status="cancelled" label={t('Erased', '已抹除')} />
                  ) : (
                    <Status status={status} />
                  )}
                  {formatNumber(count)}
                </Link>
              </li>
            ))}
        </ul>
      </Stack>
      {dialog === 'budget' && <BudgetDialog batch={batch} onClose={close} />}
      {dialog === 'cancel' && <CancelDialog batch={batch} onDone={setReport} onClose={close} />}
    </Page>
  );
}
