import { Group, NativeSelect, SegmentedControl, Text, Title } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChartColumn } from 'lucide-react';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { client } from '../common/client';
import { t } from '../common/language';
import { Panel } from '../common/page';
import { Empty, Loaded, Loading } from '../common/states';
import { labelOf, useTargets } from '../common/targets';
import { useUrlParam } from '../common/url';
import { ChartTable } from './chart-table';
import { chartsOf, taskCount, type Chart } from './charts';
import { daysAgo, timeZone } from './days';
import classes from './operations.module.css';

const loadBars = (): Promise<typeof import('./bars')> => import('./bars');
const Bars = lazy(loadBars);

const RANGES = ['7', '30', '90', '365'];

export function Activity(): ReactNode {
  const [[asked, setDays], [target, setTarget]] = [useUrlParam('days'), useUrlParam('target')];
  const [show, setShow] = useUrlParam('show');
  const [days, asTables] = [RANGES.find((one) => one === asked) ?? '30', show === 'tables'];
  const targets = useTargets().data ?? [];
  const query = useQuery({
    queryKey: ['figures', days, target],
    queryFn: () =>
      client.operations.getFigures({
        from: daysAgo(Number(days) - 1),
        to: daysAgo(0),
        timeZone,
        target: target ?? undefined,
      }),
    placeholderData: keepPreviousData,
    // Not with every change to a task: on a busy server the charts would never stand still.
    refetchInterval: 15_000,
  });
  // Beside the figures, not after them. A failure shows when a chart is rendered.
  useEffect(() => void (asTables || loadBars().catch(() => undefined)), [asTables]);
  return (
    <section aria-label={t('Activity', '运行统计')}>
      <Group justify="space-between" gap="xs" mt="sm" mb="sm">
        <div>
          <Title order={2}>{t('Activity', '运行统计')}</Title>
          <Text c="dimmed" size="xs">
            {t(
              `All of a task counts on the day that it was created, in ${timeZone}.`,
              `每个任务的数据都计入其创建当天，时区为 ${timeZone}。`,
            )}
          </Text>
        </div>
        <Group gap="xs">
          <NativeSelect
            size="xs"
            aria-label={t('Kind of task', '任务类型')}
            data={[
              { value: '', label: t('Any kind', '全部类型') },
              ...targets.map((one) => ({ value: one.id, label: labelOf(one) })),
            ]}
            value={target ?? ''}
            onChange={(event) => setTarget(event.currentTarget.value)}
          />
          <NativeSelect
            size="xs"
            aria-label={t('Range of days', '时间范围')}
            data={RANGES.map((value) => ({
              value,
              label: t(`Last ${value} days`, `最近 ${value} 天`),
            }))}
            value={days}
            onChange={(event) => setDays(event.currentTarget.value)}
          />
          <SegmentedControl
            size="xs"
            aria-label={t('Show as', '显示方式')}
            data={[
              { value: 'charts', label: t('Charts', '图表') },
              { value: 'tables', label: t('Tables', '表格') },
            ]}
            value={asTables ? 'tables' : 'charts'}
            onChange={(value) => setShow(value === 'tables' ? value : null)}
          />
        </Group>
      </Group>
      <Loaded query={query} rows={8}>
        {(figures) =>
          taskCount(figures.total) === 0 ? (
            <Empty
              icon={ChartColumn}
              title={t('No task was created in these days', '这段时间没有创建任务')}
            />
          ) : (
            <div className={classes.charts} aria-busy={query.isPlaceholderData}>
              {chartsOf(figures).map((chart) => (
                <ChartPanel key={chart.title} chart={chart} asTable={asTables} />
              ))}
            </div>
          )
        }
      </Loaded>
    </section>
  );
}

function ChartPanel({ chart, asTable }: { chart: Chart; asTable: boolean }): ReactNode {
  return (
    <Panel title={chart.title} actions={chart.summary && <Text c="dimmed">{chart.summary}</Text>}>
      <div className={classes.chart}>
        {chart.series.length === 0 ? (
          <Text c="dimmed" className={classes.nothing}>
            {chart.nothing}
          </Text>
        ) : asTable ? (
          <ChartTable chart={chart} />
        ) : (
          <Suspense fallback={<Loading />}>
            <Bars chart={chart} />
          </Suspense>
        )}
      </div>
    </Panel>
  );
}
