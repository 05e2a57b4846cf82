import { CONCURRENCY, type Figures } from './round.js';

const LABELS: Record<keyof Figures, string> = {
  serialTasksPerSecond: 'Tasks/s, 1 at a time',
  concurrentTasksPerSecond: `Tasks/s, ${CONCURRENCY} at a time`,
  serialCpuMs: 'CPU ms/task with database, 1 at a time',
  concurrentCpuMs: `CPU ms/task with database, ${CONCURRENCY} at a time`,
  concurrentServerCpuMs: `CPU ms/task of database alone, ${CONCURRENCY} at a time`,
  diskKb: 'KB/task on disk, with indexes',
  rowKb: 'KB/task in rows, uncompressed',
};
const MEASURES = Object.keys(LABELS) as (keyof Figures)[];

export interface Spread {
  median: number;
  min: number;
  max: number;
}

export interface Summary {
  name: string;
  figures: Record<keyof Figures, Spread>;
}

export function spread(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (index: number): number => sorted.at(index) ?? Number.NaN;
  const middle = (sorted.length - 1) / 2;
  return { median: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2, min: at(0), max: at(-1) };
}

export function summarise(name: string, rounds: readonly Figures[]): Summary {
  const entries = MEASURES.map((measure) => [measure, spread(rounds.map((r) => r[measure]))]);
  return { name, figures: Object.fromEntries(entries) as Summary['figures'] };
}

export const formatSpread = ({ median, min, max }: Spread): string =>
  `${median.toFixed(1)} (${min.toFixed(1)}–${max.toFixed(1)})`;

/** A column for each contender, then the ratio of the first one's median to each other's. */
export function markdownTable(summaries: readonly Summary[]): string {
  const [first, ...peers] = summaries;
  if (!first) return '';

  const header = [
    'Median (min–max)',
    ...summaries.map(({ name }) => name),
    ...peers.map(({ name }) => `${first.name} ÷ ${name}`),
  ];
  const rows = MEASURES.map((measure) => [
    LABELS[measure],
    ...summaries.map(({ figures }) => formatSpread(figures[measure])),
    ...peers.map(
      ({ figures }) => `${(first.figures[measure].median / figures[measure].median).toFixed(2)}×`,
    ),
  ]);
  const lines = [header, header.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
