import { Button, CopyButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { channelName, outcomeName } from '../common/terms';
import { FollowUps } from '../derive/follow-ups';
import { Arrival } from '../publishing/arrival';
import { Scheduled } from '../publishing/scheduled';
import { useTask } from './use-task';

/** How the task ended, if it has, or when it is to go out. `next` is offered once it is published. */
export function Outcome({ next = <FollowUps /> }: { next?: ReactNode }): ReactNode {
  const { status, published, article } = useTask().task;
  if (status === 'blocked' || status === 'cancelled') {
    const title = status === 'blocked' ? t('Rejected', '已驳回') : t('Cancelled', '已取消');
    return (
      <Notice tone="plain" title={title}>
        {t(
          'Nothing was published. History says by whom, and why.',
          '未发布任何内容。操作人和原因见历史记录。',
        )}
      </Notice>
    );
  }
  if (status === 'scheduled') return <Scheduled />;
  if (status !== 'done') return null;
  const copy = article && (
    <CopyButton value={article.markdown}>
      {({ copied, copy }) => (
        <Button size="xs" variant="default" onClick={copy}>
          {copied ? t('Copied', '已复制') : t('Copy as Markdown', '复制 Markdown')}
        </Button>
      )}
    </CopyButton>
  );
  return (
    <Notice
      tone="good"
      title={outcomeName(published)}
      actions={
        <>
          {copy}
          {next}
        </>
      }
    >
      {published.map((one) => (
        <div key={one.channel}>
          {channelName(one.channel)}
          {t(': ', '：')}
          <Arrival {...one} />
        </div>
      ))}
    </Notice>
  );
}
