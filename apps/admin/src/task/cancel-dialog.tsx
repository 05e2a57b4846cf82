import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { t } from '../common/language';
import { useTask, useTaskAction } from './use-task';

export function CancelDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id } = useTask().task;
  const cancel = useTaskAction(() => client.cancelTask(id), { quiet: true, done: onClose });
  return (
    <Dialog
      title={t('Cancel this task?', '取消这个任务？')}
      verb={t('Cancel task', '取消任务')}
      danger
      action={cancel}
      onSubmit={() => cancel.mutate()}
      onClose={onClose}
    >
      <Text>
        {t(
          'Work stops, and nothing is published. Its history stays, and you can fork it from there.',
          '工作将停止，不会发布任何内容。历史记录会保留，你可以从中派生新任务。',
        )}
      </Text>
    </Dialog>
  );
}
