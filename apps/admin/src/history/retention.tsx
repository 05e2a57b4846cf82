import { Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Actor } from '../common/actor';
import { client } from '../common/client';
import { formatMoment } from '../common/format';
import { t } from '../common/language';
import { Panel } from '../common/page';
import { keys } from '../common/queries';
import { holds as holdsRole, useMe } from '../common/session';
import { Loaded } from '../common/states';
import { hasEnded, useTask } from '../task/use-task';
import classes from './history.module.css';
import { EraseDialog, HoldDialog, ReleaseDialog } from './retention-dialogs';

export function Retention(): ReactNode {
  const { task } = useTask();
  const isAdmin = holdsRole(useMe().roles, 'admin');
  const query = useQuery({
    queryKey: keys.task(task.id, 'retention'),
    queryFn: () => client.audit.getRetention(task.id),
  });
  const [dialog, setDialog] = useState<ReactNode>(null);
  const close = (): void => setDialog(null);
  const button = (label: string, opens: ReactNode, disabled = false): ReactNode =>
    isAdmin && (
      <Button variant="default" size="xs" disabled={disabled} onClick={() => setDialog(opens)}>
        {label}
      </Button>
    );
  return (
    <Loaded query={query}>
      {({ holds, retainedUntil, obstacles }) => (
        <Stack gap="md" maw={760}>
          <Panel
            title={t('Legal holds', '法律保全')}
            actions={button(t('Place a hold', '设置保全'), <HoldDialog onClose={close} />)}
          >
            <Stack gap="sm">
              {holds.length === 0 && (
                <Text c="dimmed">
                  {t(
                    'None. A hold keeps the task from being erased.',
                    '暂无。保全期间任务不能被抹除。',
                  )}
                </Text>
              )}
              {holds.map(({ id, reason, by, at }) => (
                <Group key={id} justify="space-between" align="flex-start" wrap="nowrap">
                  <div className={classes.typed}>
                    {reason}
                    <div className={classes.byline}>
                      <Actor actor={by} />
                      <time dateTime={at}>{formatMoment(at)}</time>
                    </div>
                  </div>
                  {button(t('Release', '解除'), <ReleaseDialog holdId={id} onClose={close} />)}
                </Group>
              ))}
            </Stack>
          </Panel>
          <Panel
            title={t('Erasure', '抹除')}
            actions={button(
              t('Erase the task', '抹除任务'),
              <EraseDialog onClose={close} />,
              obstacles.length > 0,
            )}
          >
            <Text c="dimmed">
              {t(
                "Erasing removes the task's brief, sources, drafts, prompts and replies for good. The log keeps who did what and when, and still verifies.",
                '抹除会永久删除任务的写作要求、资料、稿件、提示词和回复。日志仍保留操作人和时间，并且仍可通过校验。',
              )}
            </Text>
            {!hasEnded(task) && (
              <Text mt={6}>
                {t('Only a task that has ended can be erased.', '只有已结束的任务才能抹除。')}
              </Text>
            )}
            {holds.length > 0 && (
              <Text mt={6}>{t('It is under a legal hold.', '任务处于法律保全中。')}</Text>
            )}
            {retainedUntil !== null && (
              <Text mt={6}>
                {t(
                  `Published work is kept until ${formatMoment(retainedUntil)}.`,
                  `已发布的内容须留存至 ${formatMoment(retainedUntil)}。`,
                )}
              </Text>
            )}
          </Panel>
          {dialog}
        </Stack>
      )}
    </Loaded>
  );
}
