import { Button } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Files, Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { TaskSummary } from '#sdk';
import { client } from '../common/client';
import { DownloadButton } from '../common/download-button';
import { language, t } from '../common/language';
import { Page } from '../common/page';
import { keys } from '../common/queries';
import { holds, useMe } from '../common/session';
import { Empty, Loaded } from '../common/states';
import { TaskStatus } from '../common/status';
import { useTargetName } from '../common/targets';
import { timeZone } from '../operations/days';
import { pathFor } from '../task/use-task';
import { Filters } from './filters';
import { FirstRun } from './first-run';
import { Pager, Rows, type Row } from './rows';

const PARAMETERS = ['q', 'status', 'target', 'owner', 'batch', 'cursor'];

export default function TaskList(): ReactNode {
  const [params] = useSearchParams();
  const filter = Object.fromEntries([...params].filter(([name]) => PARAMETERS.includes(name)));
  const tasks = useQuery({
    // A search for common words may read many rows, so it is not repeated at each change on a busy server.
    queryKey: filter['q'] ? ['search', filter] : keys.list('tasks', filter),
    refetchInterval: filter['q'] ? 10_000 : false,
    queryFn: () => client.listTasks({ ...filter, family: 'editorial' }),
    placeholderData: keepPreviousData,
  });
  const isAuthor = holds(useMe().roles, 'author');
  const targetName = useTargetName();

  const toRow = (task: TaskSummary): Row => ({
    href: pathFor(task.id, task.approval?.kind),
    status: <TaskStatus task={task} />,
    title: task.title ?? task.brief,
    confidential: task.confidential,
    detail: targetName(task.target),
    owner: task.signoff.owner,
    time: task.createdAt,
  });
  const nothing =
    Object.keys(filter).length > 0 ? (
      <Empty icon={SearchX} title={t('No task matches', '没有符合条件的任务')} />
    ) : isAuthor ? (
      <FirstRun />
    ) : (
      <Empty icon={Files} title={t('No tasks for you to see yet', '暂无你可以查看的任务')} />
    );
  const create = isAuthor && (
    <Button component={Link} href="/tasks/new" size="xs" leftSection={<Plus size={14} />}>
      {t('New task', '新建任务')}
    </Button>
  );
  const { cursor: _cursor, ...matching } = filter;
  const actions = (
    <>
      <DownloadButton
        read={() => client.exportTaskList({ ...matching, family: 'editorial', language, timeZone })}
      >
        {t('Export CSV', '导出 CSV')}
      </DownloadButton>
      {create}
    </>
  );
  return (
    <Page title={t('Tasks', '任务')} actions={actions}>
      <Filters />
      <Loaded query={tasks} rows={10}>
        {({ items, nextCursor }) => (
          <>
            {items.length > 0 ? (
              <Rows label={t('Tasks', '任务')} rows={items.map(toRow)} />
            ) : (
              nothing
            )}
            <Pager next={nextCursor} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
