import { Checkbox, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { AnswerOf, Batch } from '#sdk';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { t } from '../common/language';
import { useAction } from '../common/queries';
import { Tokens } from './parts';

export type CancelReport = AnswerOf<'cancelBatch'>;

interface Props {
  readonly batch: Batch;
  readonly onClose: () => void;
}

export function BudgetDialog({ batch, onClose }: Props): ReactNode {
  const present = batch.budget ?? 0;
  const [budget, setBudget] = useState<number | string>(present * 2);
  const raise = useAction(() => client.batches.raiseBudget(batch.id, Number(budget)), {
    refresh: ['batch', batch.id],
    quiet: true,
    done: onClose,
  });
  return (
    <Dialog
      title={t('Raise the budget', '提高预算')}
      verb={t('Raise', '提高')}
      disabled={!(Number(budget) > present)}
      action={raise}
      onSubmit={() => raise.mutate()}
      onClose={onClose}
    >
      <Tokens
        data-autofocus
        label={t('New total, in tokens', '新的总预算（Token）')}
        value={budget}
        onChange={setBudget}
      />
    </Dialog>
  );
}

export function CancelDialog({
  batch,
  onDone,
  onClose,
}: Props & { readonly onDone: (report: CancelReport) => void }): ReactNode {
  const [keepStarted, setKeepStarted] = useState(false);
  const cancel = useAction(() => client.batches.cancel(batch.id, { keepStarted }), {
    refresh: ['batch', batch.id],
    quiet: true,
    done(report) {
      onDone(report);
      onClose();
    },
  });
  return (
    <Dialog
      danger
      title={t('Cancel this batch?', '取消这个批次？')}
      verb={t('Cancel its tasks', '取消任务')}
      action={cancel}
      onSubmit={() => cancel.mutate()}
      onClose={onClose}
    >
      <Text>
        {t(
          'Every unfinished task is cancelled, even one that waits for approval or is scheduled. This cannot be undone.',
          '所有未完成的任务都会被取消，包括等待审批和已定时发布的稿件。此操作无法撤销。',
        )}
      </Text>
      <Checkbox
        label={t('Keep the tasks that have started', '保留已经开始的任务')}
        checked={keepStarted}
        onChange={({ currentTarget }) => setKeepStarted(currentTarget.checked)}
      />
    </Dialog>
  );
}
