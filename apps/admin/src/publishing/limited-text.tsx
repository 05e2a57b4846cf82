import { Textarea, type TextareaProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Channel } from '#sdk';
import { t } from '../common/language';
import { channelName } from '../common/terms';
import { oneLine } from './plan-form';

interface Props extends Omit<TextareaProps, 'value' | 'onChange'> {
  readonly field: 'title' | 'summary';
  /** Those that get this text. */
  readonly channels: readonly Channel[];
  readonly value: string;
  /** What they get while it is empty. */
  readonly fallback?: string;
  readonly onChange: (text: string) => void;
}

/** One line of text, counted against each channel's limit as it is typed. */
export function LimitedText({
  field,
  channels,
  value,
  fallback = '',
  onChange,
  ...props
}: Props): ReactNode {
  const { length } = oneLine(value) || fallback;
  const counts = channels.flatMap(({ name, limits: { [field]: most } }) =>
    most ? { words: `${channelName(name)} ${length} / ${most}`, isOver: length > most } : [],
  );
  const words = counts.map((count) => count.words).join(' · ');
  const isOver = counts.some((count) => count.isOver);
  return (
    <Textarea
      autosize
      maxLength={field === 'title' ? 200 : 600}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      description={!isOver && words}
      error={isOver && t(`Too long: ${words}`, `超出字数：${words}`)}
      {...props}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
