// Every feature, through each interface that offers it, at the usual size and at ten times that.
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, Option } from 'commander';
import type { Dialect } from '#database';
import { messageOf } from '#errors';
import { dialects } from '../../support/stores.js';
import { residentMb, timeHelp } from './at-rest.js';
import { Meter, type Figures } from './meter.js';
import { ROUTES } from './paths.js';
import { inTurn, Site } from './site.js';
import { SHAPES, type Shape } from './texts.js';

const LARGE = 10;
const TARGETS = { growth: LARGE, stallMs: 100, help: 3, idleMb: 250 };
const SETTLE_MS = 1000;
/** It misses every target, and the other paths are still measured. */
const FAILED: Figures = { ms: NaN, cpuMs: NaN, stallMs: NaN };

const program = new Command('bench:paths')
  .option('--only <pattern>', 'only the paths whose names match')
  .addOption(new Option('--store <kind>', 'MySQL needs TEST_MYSQL_ADDRESS').choices(dialects))
  .addOption(
    new Option('--shape <name>', 'of the texts').choices(Object.keys(SHAPES)).default('prose'),
  )
  .parse();
const options = program.opts<{ only?: string; store?: Dialect; shape: Shape }>();
const routes = ROUTES.filter(({ name }) => new RegExp(options.only ?? '', 'i').test(name));
if (routes.length === 0) program.error(`There are:\n${ROUTES.map(({ name }) => name).join('\n')}`);

async function survey(
  dialect: Dialect,
  scale: number,
): Promise<{ idleMb: number; figures: Figures[] }> {
  const site = await Site.open(dialect, scale, options.shape);
  const meter = new Meter(site.server);
  try {
    await sleep(SETTLE_MS);
    const idleMb = residentMb(site.server);
    const figures = await inTurn(routes, async ({ name, prepare }) => {
      const taken = await meter
        .measure(() => prepare(site))
        .catch((error: unknown) => {
          console.error(`${name} failed: ${messageOf(error)}`);
          return FAILED;
        });
      const [ms, cpu, stall] = [taken.ms, taken.cpuMs, taken.stallMs].map(Math.round);
      console.error(`${dialect} ${scale}× ${name}: ${ms} ms, ${cpu} of CPU, a stall of ${stall}`);
      return taken;
    });
    return { idleMb, figures };
  } finally {
    await meter.close();
    await site.close();
  }
}

function judged(value: number, target: number, text: string): string {
  if (value <= target) return text;
  process.exitCode = 1;
  return `${text} (missed)`;
}

function cellsFor(small: Figures, large: Figures): string[] {
  const growth = large.ms / small.ms;
  const stall = Math.max(small.stallMs, large.stallMs);
  return [
    `${small.ms.toFixed(0)}, ${large.ms.toFixed(0)}`,
    judged(growth, TARGETS.growth, `${growth.toFixed(1)}×`),
    large.cpuMs.toFixed(0),
    judged(stall, TARGETS.stallMs, stall.toFixed(0)),
  ];
}

const stores = await inTurn(options.store ? [options.store] : dialects, async (dialect) => ({
  name: { sqlite: 'SQLite', mysql: 'MySQL' }[dialect],
  small: await survey(dialect, 1),
  large: await survey(dialect, LARGE),
}));

const header = [
  'Path',
  'Usual input',
  ...stores.flatMap(({ name }) => [`${name}: 1×, ${LARGE}×, ms`, 'Growth', 'CPU, ms', 'Stall, ms']),
];
const rows = routes.map(({ name, input }, at) => [
  name,
  input === routes[at - 1]?.input ? '' : input,
  ...stores.flatMap(({ small, large }) =>
    cellsFor(small.figures[at] as Figures, large.figures[at] as Figures),
  ),
]);
for (const cells of [header, header.map(() => '---'), ...rows])
  console.log(`| ${cells.join(' | ')} |`);

const { help, bare } = timeHelp();
const ratio = judged(help / bare, TARGETS.help, `${(help / bare).toFixed(1)}×`);
const idle = stores.map(
  ({ name, small: { idleMb } }) =>
    `${judged(idleMb, TARGETS.idleMb, `${idleMb.toFixed(0)} MB`)} on ${name}`,
);
console.log(
  `\n\`imprimatur --help\` takes ${help.toFixed(0)} ms, which is ${ratio} \`node -e 0\`. ` +
    `An idle server holds ${idle.join(' and ')}.`,
);
