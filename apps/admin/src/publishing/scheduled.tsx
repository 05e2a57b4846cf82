import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { formatZoned } from '../common/format';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { statusName } from '../common/terms';
import { CancelDialog } from '../task/cancel-dialog';
import { useTask } from '../task/use-task';
import { usePublication } from './queries';

export function Scheduled(): ReactNode {
  const { isAuthor } = useTask();
  const [isCancelling, setCancelling] = useState(false);
  const at = usePublication().data?.at;
  const time = at && formatZoned(at);
  const cancel = isAuthor && (
    <Button size="xs" variant="default" onClick={() => setCancelling(true)}>
      {t('Cancel the publication', '取消发布')}
    </Button>
  );
  return (
    <Notice
      tone="accent"
      title={time ? t(`Scheduled for ${time}`, `定于 ${time} 发布`) : statusName('scheduled')}
      actions={cancel}
    >
      {t(
        'It is approved, and goes out by itself. A change to the text or the plan stops it until it is approved again.',
        '已获批准，届时将自动发布。如修改正文或发布计划，须重新审批后才会发布。',
      )}
      {isCancelling && <CancelDialog onClose={() => setCancelling(false)} />}
    </Notice>
  );
}
