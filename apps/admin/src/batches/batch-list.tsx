import { Button } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Layers, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { BatchSummary } from '#sdk';
import { client } from '../common/client';
import { counted, formatNumber } from '../common/format';
import { t } from '../common/language';
import { Page } from '../common/page';
import { keys } from '../common/queries';
import { holds, useMe } from '../common/session';
import { Empty, Loaded } from '../common/states';
import { useUrlParam } from '../common/url';
import { Pager, Rows, type Row } from '../tasks/rows';
import { BatchState, titleOf } from './parts';

export default function BatchList(): ReactNode {
  const cursor = useUrlParam('cursor')[0] ?? undefined;
  const batches = useQuery({
    queryKey: keys.list('batches', cursor),
    queryFn: () => client.batches.list({ cursor }),
    placeholderData: keepPreviousData,
  });
  const create = holds(useMe().roles, 'author') && (
    <Button component={Link} href="/batches/new" size="xs" leftSection={<Plus size={14} />}>
      {t('New batch', '新建批次')}
    </Button>
  );
  const title = t('Batches', '批量任务');
  return (
    <Page title={title} actions={create}>
      <Loaded query={batches}>
        {({ items, nextCursor }) =>
          items.length > 0 ? (
            <>
              <Rows label={title} rows={items.map(toRow)} />
              <Pager next={nextCursor} />
            </>
          ) : (
            <Empty icon={Layers} title={t('No batch yet', '还没有批次')}>
              {t(
                'A batch makes a task of each row in a spreadsheet of briefs.',
                '上传一份选题表，每一行都会成为一个任务。',
              )}
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function toRow(batch: BatchSummary): Row {
  const { id, state, total, waiting, running, owner, createdAt } = batch;
  const isUnderWay = state === 'running' || state === 'out_of_budget';
  const run = formatNumber(total - waiting - running);
  return {
    href: `/batches/${id}`,
    status: <BatchState state={state} />,
    title: titleOf(batch),
    detail: (isUnderWay ? `${run} / ` : '') + counted(total, 'task', '个任务'),
    owner,
    time: createdAt,
  };
}
