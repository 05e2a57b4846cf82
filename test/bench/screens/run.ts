// How long the admin UI's screens take to open in Chromium, on a large store against a small one.
import { availableParallelism, cpus } from 'node:os';
import { Command, Option } from 'commander';
import type { Dialect } from '#database';
import { launchChromium, openPage } from '../../support/chromium.js';
import { dialects } from '../../support/stores.js';
import { openSite } from './sites.js';
import { timeToOpen } from './time-to-open.js';

const TARGET = 1.5;
const ROUNDS = 7;
const ROWS = 'main li a';

/** Who opens which address, and what shows that it is open. `TASK` stands for the task's id. */
const SCREENS: readonly (readonly [name: string, as: string, path: string, ready: string])[] = [
  ['Tasks, as an administrator', 'admin', '/tasks', ROWS],
  ['Tasks, as an author', 'mei', '/tasks', ROWS],
  ['Tasks, as an approver', 'ana', '/tasks', ROWS],
  ['Tasks, by status', 'admin', '/tasks?status=done', ROWS],
  ['Search, with many matches', 'admin', '/tasks?q=harbour', ROWS],
  ['Search, with none', 'admin', '/tasks?q=lighthouse', 'main .lucide-search-x'],
  ['Inbox of an author', 'mei', '/inbox', ROWS],
  ['Inbox of an approver', 'ana', '/inbox', ROWS],
  ['Operations', 'admin', '/operations', '.recharts-surface'],
  ['Progress', 'mei', '/tasks/TASK', 'article h3'],
  ['Outline', 'mei', '/tasks/TASK/outline', 'main li textarea'],
  ['Review', 'mei', '/tasks/TASK/review', '[data-place]'],
  ['History', 'admin', '/tasks/TASK/history', 'article h3'],
  ['History, events', 'admin', '/tasks/TASK/history?at=50', '[role=option] time'],
  ['History, waterfall', 'admin', '/tasks/TASK/history?view=waterfall', '[data-kind=model]'],
];

const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

const options = new Command('bench:screens')
  .option('--tasks <count>', 'in the large store', Number, 100_000)
  .option('--events <count>', 'in its long task', Number, 5000)
  .option('--keep <folder>', 'keep the stores there, and use them again')
  .option('--only <pattern>', 'the screens whose names match', (text) => new RegExp(text, 'i'), /./)
  .addOption(new Option('--store <kind>', 'MySQL needs TEST_MYSQL_ADDRESS').choices(dialects))
  .parse()
  .opts<{ tasks: number; events: number; store?: Dialect; keep?: string; only: RegExp }>();

const browser = await launchChromium();
console.log('| Store | Screen | Small, ms | Large, ms | Ratio | Ratio of first openings |');
console.log('| --- | --- | --- | --- | --- | --- |');
for (const dialect of options.store ? [options.store] : dialects) {
  const sites = [
    await openSite(dialect, { tasks: 200, events: 0 }, options.keep),
    await openSite(dialect, options, options.keep),
  ];
  try {
    for (const [name, as, path, ready] of SCREENS.filter(([one]) => options.only.test(one))) {
      const pages = await Promise.all(sites.map(({ server }) => openPage(browser, server, { as })));
      const times: number[][] = [[], []];
      for (let round = 0; round <= ROUNDS; round++) {
        for (const [at, page] of pages.entries()) {
          times[at]?.push(
            await timeToOpen(page, path.replace('TASK', sites[at]?.taskId ?? ''), ready),
          );
        }
      }
      await Promise.all(pages.map((page) => page.context().close()));
      const [[firstSmall = NaN, ...small] = [], [firstLarge = NaN, ...large] = []] = times;
      const ratio = median(large) / median(small);
      const cells = [
        median(small).toFixed(0),
        median(large).toFixed(0),
        ratio.toFixed(2),
        (firstLarge / firstSmall).toFixed(2),
      ];
      console.log(`| ${dialect} | ${name} | ${cells.join(' | ')} |`);
      if (ratio > TARGET) process.exitCode = 1;
    }
  } finally {
    for (const site of sites) await site.close();
  }
}
await browser.close();
console.log(`\n${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}.`);
