import { Anchor, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { everyItem, type Fork } from '#sdk';
import { Actor } from '../common/actor';
import { Ago } from '../common/ago';
import { client } from '../common/client';
import { t } from '../common/language';
import { Panel } from '../common/page';
import { keys } from '../common/queries';
import { Loaded } from '../common/states';
import { useTask } from '../task/use-task';

export function Forks(): ReactNode {
  const { id, forkedFrom } = useTask().task;
  const forks = useQuery({
    queryKey: keys.list('forks', id),
    queryFn: () => everyItem((cursor) => client.listForks(id, { cursor })),
  });
  return (
    <Stack gap="md" maw={760}>
      <Panel title={t('Origin', '来源')}>
        {forkedFrom ? (
          <Text>
            {t('Forked from ', '派生自 ')}
            <TaskLink id={forkedFrom.taskId} at={forkedFrom.seq} />
          </Text>
        ) : (
          <Text c="dimmed">{t('This task is not a fork.', '这个任务不是派生任务。')}</Text>
        )}
      </Panel>
      <Panel title={t('Forks of this task', '派生任务')}>
        <Loaded query={forks} rows={2}>
          {(all) =>
            all.length === 0 ? (
              <Text c="dimmed">
                {t(
                  'None yet. A fork tries another brief, model or prompt from any point of the timeline.',
                  '暂无。可以从时间线上的任意一点派生，尝试不同的写作要求、模型或提示词。',
                )}
              </Text>
            ) : (
              <Stack gap={8}>
                {all.map((fork) => (
                  <ForkRow key={fork.id} fork={fork} />
                ))}
              </Stack>
            )
          }
        </Loaded>
      </Panel>
    </Stack>
  );
}

function ForkRow({
  fork: { id, parentId, parentSeq, depth, createdBy, createdAt },
}: {
  fork: Fork;
}): ReactNode {
  const of = depth > 1 ? parentId.slice(0, 8) : '';
  return (
    <Group gap="4px 16px">
      <TaskLink id={id} />
      <Text c="dimmed" flex={1} miw={120}>
        {t(
          `from event ${parentSeq}${of && ` of ${of}`}`,
          `派生自${of && ` ${of} 的`}第 ${parentSeq} 个事件`,
        )}
      </Text>
      <Actor actor={createdBy} />
      <Text c="dimmed">
        <Ago time={createdAt} />
      </Text>
    </Group>
  );
}

/** By its id: the task may be someone else's, or erased. */
function TaskLink({ id, at }: { id: string; at?: number }): ReactNode {
  const name = t(`Task ${id.slice(0, 8)}`, `任务 ${id.slice(0, 8)}`);
  return (
    <Anchor
      component={Link}
      underline="always"
      href={`/tasks/${id}${at ? `/history?at=${at}` : ''}`}
    >
      {at ? t(`${name}, event ${at}`, `${name} 的第 ${at} 个事件`) : name}
    </Anchor>
  );
}
