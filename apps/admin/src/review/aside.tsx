import { ActionIcon, Group, Text, Title } from '@mantine/core';
import { ChevronDown, ChevronUp, X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../common/language';
import { Evidence } from './evidence';
import { Overview } from './overview';
import { nextPlace, type Place } from './places';
import classes from './review.module.css';
import { useReview } from './use-review';

/** Beside the article. On a phone, a picked sentence's evidence rises over the foot of the page. */
export function Aside({ places }: { places: readonly Place[] }): ReactNode {
  const { selected, select } = useReview();
  if (!selected) {
    return (
      <aside className={classes.aside} aria-label={t('Summary of the review', '审核概况')}>
        <Overview places={places} />
      </aside>
    );
  }
  const button = (Icon: LucideIcon, label: string, to: Place | undefined): ReactNode => (
    <ActionIcon
      variant="subtle"
      color="gray"
      size="lg"
      aria-label={label}
      title={label}
      onClick={() => select(to?.id ?? null)}
    >
      <Icon size={17} />
    </ActionIcon>
  );
  const title = t('Evidence', '依据');
  return (
    <aside className={`${classes.aside} ${classes.picked}`} aria-label={title}>
      <Group gap={0} mb={6} wrap="nowrap">
        <Title order={2} size="h3">
          {title}
        </Title>
        <Text c="dimmed" size="xs" ml="xs" flex={1}>
          {places.indexOf(selected) + 1} / {places.length}
        </Text>
        {button(ChevronUp, t('Previous sentence', '上一句'), nextPlace(places, selected.id, -1))}
        {button(ChevronDown, t('Next sentence', '下一句'), nextPlace(places, selected.id, 1))}
        {button(X, t('Close the evidence', '关闭依据'), undefined)}
      </Group>
      <Evidence key={selected.id} place={selected} />
    </aside>
  );
}
