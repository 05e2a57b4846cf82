import { ActionIcon, Button, Slider, Text } from '@mantine/core';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../common/format';
import { t } from '../common/language';
import classes from './history.module.css';
import type { Point } from './use-point';

export function Scrubber({ point: { seq, last, move } }: { point: Point }): ReactNode {
  const [here, all] = [formatNumber(seq), formatNumber(last)];
  const place = t(`Event ${here} of ${all}`, `第 ${here} / ${all} 个事件`);
  return (
    <div className={classes.scrubber}>
      <ActionIcon.Group>
        <ActionIcon
          variant="default"
          size={30}
          aria-label={t('Previous event', '上一个事件')}
          onClick={() => move(seq - 1)}
        >
          <ChevronLeft size={15} />
        </ActionIcon>
        <ActionIcon
          variant="default"
          size={30}
          aria-label={t('Next event', '下一个事件')}
          onClick={() => move(seq + 1)}
        >
          <ChevronRight size={15} />
        </ActionIcon>
      </ActionIcon.Group>
      <Slider
        className={classes.slider}
        size="sm"
        thumbSize={16}
        min={1}
        max={last}
        value={seq}
        onChange={move}
        label={null}
        thumbLabel={t('Point in the history', '历史时间点')}
        thumbValueText={place}
      />
      <Text c="dimmed" className={classes.place}>
        {place}
      </Text>
      <Button variant="default" size="xs" disabled={seq === last} onClick={() => move(last)}>
        {t('Latest', '最新')}
      </Button>
    </div>
  );
}
