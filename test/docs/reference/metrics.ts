import type { Registry } from 'prom-client';
import { code, codes, page, table } from './markdown.js';

const HEAD = ['Metric', 'Type', 'Labels', 'Meaning'];

/** A scrape has every metric, but names labels only where there is a sample. */
function labelsOf(name: string, registries: readonly Registry[]): string[] {
  const metric: object | undefined = registries
    .map((one) => one.getSingleMetric(name))
    .find(Boolean);
  return metric && 'labelNames' in metric ? (metric.labelNames as string[]) : [];
}

export function metricsPage(scrape: string, installation: Registry, process: Registry): string {
  const metrics = [...scrape.matchAll(/^# HELP (imprimatur_\w+) (.*)\n# TYPE \w+ (\w+)$/gm)];
  const rows = (isShared: boolean): string[][] =>
    metrics
      .filter(([, name = '']) => (installation.getSingleMetric(name) !== undefined) === isShared)
      .map(([, name = '', help = '', type = '']) => [
        code(name),
        type,
        codes(labelsOf(name, [installation, process])),
        help,
      ]);
  return page(
    'Metrics',
    '[Operations](../operations.md#monitoring) says how to scrape them, and what to alert on.',
    '## Of the installation',
    'Every process reads these from the database, so take `max` and not `sum`. One that cannot be ' +
      'read within four seconds is left out.',
    table(HEAD, rows(true)),
    '## Of each process',
    "Add these up. Node's `process_*` and `nodejs_*` come with them. `outcome` is `ok`, `error` or " +
      '`interrupted`. After 50 names of one kind, the rest are `other`. Work is timed from the ' +
      'commit of one event to that of another, and a stage that is resumed after a crash is not timed.',
    table(HEAD, rows(false)),
  );
}
