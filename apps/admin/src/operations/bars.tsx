import '@mantine/charts/styles.css';
import { BarChart } from '@mantine/charts';
import type { ReactNode } from 'react';
import { formatNumber } from '../common/format';
import { locale, t } from '../common/language';
import type { Chart } from './charts';

const compact = new Intl.NumberFormat(locale, { notation: 'compact' });

export default function Bars({ chart }: { chart: Chart }): ReactNode {
  const { title, categories, series, format } = chart;
  const isCount = format === formatNumber;
  const isAcross = !chart.isDaily;
  const amounts = {
    allowDecimals: !isCount,
    tickFormatter: (value: number) => (isCount ? compact.format(value) : format(value)),
  };
  const data = categories.map((category, index) => ({
    category,
    ...Object.fromEntries(series.map(({ values }, n) => [`s${n}`, values[index]])),
  }));
  return (
    <BarChart
      role="img"
      aria-label={t(
        `${title}, as a chart. “Tables” has its figures.`,
        `${title}图表，具体数字见“表格”。`,
      )}
      accessibilityLayer={false}
      h="100%"
      type="stacked"
      data={data}
      dataKey="category"
      series={series.map(({ label, color }, n) => ({ name: `s${n}`, label, color }))}
      valueFormatter={format}
      orientation={isAcross ? 'vertical' : 'horizontal'}
      gridAxis={isAcross ? 'y' : 'x'}
      xAxisProps={isAcross ? amounts : { minTickGap: 24 }}
      yAxisProps={isAcross ? { width: 84, interval: 0 } : { ...amounts, width: 48 }}
      maxBarWidth={isAcross ? 14 : 28}
      barChartProps={{ margin: { top: 8, right: 16 } }}
      styles={{ legend: { paddingTop: 0 }, legendItemName: { fontSize: 12 } }}
      tickLine="none"
      textColor="var(--mantine-color-dimmed)"
      gridColor="var(--line)"
      withLegend={series.length > 1}
      legendProps={{ verticalAlign: 'bottom' }}
    />
  );
}
