import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import {
  useInfiniteQuery,
  type InfiniteData,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { SourceUses } from '#sdk';
import { Actor } from '../common/actor';
import { counted } from '../common/format';
import { t } from '../common/language';
import { keys } from '../common/queries';
import { Loaded } from '../common/states';
import { Status } from '../common/status';
import classes from './recall.module.css';

export type UsesQuery = UseInfiniteQueryResult<InfiniteData<SourceUses>>;

export function useUses(
  of: string,
  read: (cursor: string | undefined) => Promise<SourceUses>,
): UsesQuery {
  return useInfiniteQuery({
    queryKey: keys.list('uses', of),
    queryFn: ({ pageParam }) => read(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
  });
}

/** Tasks, with the sentences that rely on one source. Each sentence leads to its evidence. */
export function UseList({ query }: { query: UsesQuery }): ReactNode {
  return (
    <Loaded query={query} rows={3}>
      {({ pages }) => {
        const uses = pages.flatMap(({ items }) => items);
        const hidden = pages.reduce((sum, page) => sum + page.hidden, 0);
        return (
          <Stack gap="sm">
            {uses.length + hidden === 0 && (
              <Text c="dimmed">{t('No task has used it.', '还没有任务用过它。')}</Text>
            )}
            {uses.map((use) => (
              <Use key={use.taskId} use={use} />
            ))}
            {hidden > 0 && (
              <Text c="dimmed">
                {t(
                  `It is also in ${counted(hidden, 'task', '')} that you cannot see.`,
                  `另有 ${hidden} 个你无权查看的任务用到了它。`,
                )}
              </Text>
            )}
            {query.hasNextPage && (
              <Button
                size="xs"
                variant="default"
                loading={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                {t('More', '加载更多')}
              </Button>
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}

function Use({ use }: { use: SourceUses['items'][number] }): ReactNode {
  const { taskId, title, status, owner, holds, sections, correction } = use;
  return (
    <div className={classes.use}>
      <Group gap="4px 16px">
        <Anchor
          component={Link}
          href={`/tasks/${taskId}`}
          fw={600}
          c="inherit"
          flex="1 1 200px"
          truncate
        >
          {title}
        </Anchor>
        {correction && (
          <Anchor component={Link} href={`/tasks/${correction.taskId}`}>
            {correction.published ? t('Corrected', '已更正') : t('Being corrected', '更正中')}
          </Anchor>
        )}
        <Status status={status} />
        <Actor actor={owner} />
      </Group>
      {sections.length === 0 && (
        <Text c="dimmed">
          {holds === 'source'
            ? t(
                'It is one of its sources, and no sentence cites it.',
                '它是该任务的资料，但没有句子引用它。',
              )
            : t('Only its history holds a copy.', '仅在该任务的历史记录中留有副本。')}
        </Text>
      )}
      {sections.map(({ id, heading, sentences }) => (
        <Fragment key={id}>
          {heading && <div className={classes.heading}>{heading}</div>}
          {sentences.map(({ number, text }) => (
            <Link
              key={number}
              className={classes.sentence}
              href={`/tasks/${taskId}/review?sentence=${id}.${number}`}
            >
              {text}
            </Link>
          ))}
        </Fragment>
      ))}
    </div>
  );
}
