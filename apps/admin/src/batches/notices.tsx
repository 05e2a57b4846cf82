import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Batch } from '#sdk';
import { counted } from '../common/format';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import type { CancelReport } from './dialogs';

const TaskLink = ({ id }: { id: string }): ReactNode => (
  <Anchor component={Link} href={`/tasks/${id}`} c="inherit" underline="always">
    {id}
  </Anchor>
);

export function Notices({
  batch,
  report,
}: {
  batch: Batch;
  report: CancelReport | undefined;
}): ReactNode {
  const { state, refused, missedRows } = batch;
  const kept = report?.notCancelled ?? [];
  return (
    <>
      {state === 'out_of_budget' && (
        <Notice
          tone="warn"
          title={t('Too little of the budget is left to go on', '剩余预算不足，批次已暂停')}
        >
          {t(
            'Raise it, and the batch goes on where it stopped.',
            '提高预算后，将从停下的地方继续。',
          )}
        </Notice>
      )}
      {refused[0] && (
        <Notice
          tone="warn"
          title={counted(refused.length, 'task', '个任务') + t(' could not be started', '未能启动')}
        >
          {t(
            "The owner's rights or the kind may have changed. Starting one by hand says why: ",
            '负责人的权限或内容类型可能已变更。手动启动其中一个即可看到原因：',
          )}
          <TaskLink id={refused[0]} />
        </Notice>
      )}
      {missedRows.length > 0 && (
        <Notice
          tone="warn"
          title={t('Rows that were not created: ', '未能创建的行：') + missedRows.join(', ')}
        >
          {t(
            'Something changed after the preview. Upload the sheet again to see what.',
            '预览之后情况有变。重新上传表格即可看到原因。',
          )}
        </Notice>
      )}
      {kept.length > 0 && (
        <Notice
          tone="warn"
          announced
          title={counted(kept.length, 'task', '个任务') + t(' could not be cancelled', '未能取消')}
        >
          {kept.map(({ taskId, reason }) => (
            <div key={taskId}>
              <TaskLink id={taskId} /> {reason}
            </div>
          ))}
        </Notice>
      )}
    </>
  );
}
