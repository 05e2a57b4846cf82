import { NumberInput, type NumberInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { BatchSummary } from '#sdk';
import { t } from '../common/language';
import { Status } from '../common/status';
import { Back } from '../knowledge/parts';

/** The task status that each looks like, and its name. */
const STATES = {
  running: ['running', t('Running', '进行中')],
  out_of_budget: ['awaiting_approval', t('Budget used up', '预算已用完')],
  finished: ['done', t('Finished', '已跑完')],
  cancelled: ['cancelled', t('Cancelled', '已取消')],
} as const;

export function BatchState({ state }: Pick<BatchSummary, 'state'>): ReactNode {
  return <Status status={STATES[state][0]} label={STATES[state][1]} />;
}

/** A batch has no name of its own, since nothing could erase it. */
export function titleOf({ opening, total }: BatchSummary, length = 200): string {
  if (opening === null) return t('Batch', '批次');
  const first =
    opening.length > length ? `${opening.slice(0, length).replace(/\p{Cs}$/u, '')}…` : opening;
  return total === 1 ? first : t(`${first}, and ${total - 1} more`, `${first} 等 ${total} 篇`);
}

export const BackToBatches = (): ReactNode => (
  <Back href="/batches">{t('Batches', '批量任务')}</Back>
);

export function Tokens(props: NumberInputProps): ReactNode {
  return (
    <NumberInput
      min={1}
      allowDecimal={false}
      allowNegative={false}
      hideControls
      thousandSeparator=","
      {...props}
    />
  );
}
