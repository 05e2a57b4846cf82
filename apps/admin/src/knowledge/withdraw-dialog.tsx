import { Text, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { DocumentSummary } from '#sdk';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { t } from '../common/language';
import { keys, useAction } from '../common/queries';

export interface DialogProps {
  readonly document: DocumentSummary;
  readonly onClose: () => void;
}

export function WithdrawDialog({ document: { baseId, id }, onClose }: DialogProps): ReactNode {
  const [reason, setReason] = useState('');
  const withdraw = useAction(() => client.knowledge.withdrawDocument(baseId, id, { reason }), {
    quiet: true,
    refresh: keys.list(),
    done: onClose,
  });
  return (
    <Dialog
      danger
      title={t('Withdraw this document', '撤回这份文档')}
      verb={t('Withdraw', '撤回')}
      disabled={reason.trim() === ''}
      action={withdraw}
      onSubmit={() => withdraw.mutate()}
      onClose={onClose}
    >
      <Text>
        {t(
          'No search will find it again, and it cannot be put back except as a new document. Its text stays on record.',
          '撤回后将不再被检索到，只能作为新文档重新添加。其内容仍会保留在记录中。',
        )}
      </Text>
      <Reason value={reason} onChange={setReason} />
    </Dialog>
  );
}

export function Reason(props: { value: string; onChange: (reason: string) => void }): ReactNode {
  return (
    <Textarea
      data-autofocus
      label={t('Reason', '原因')}
      rows={3}
      maxLength={2000}
      value={props.value}
      onChange={(event) => props.onChange(event.currentTarget.value)}
    />
  );
}
