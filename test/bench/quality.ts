import { Argument, Command } from 'commander';
import { readBriefs, REGRESSION_SET, type Brief } from '#evaluation';
import { lengths } from './quality/lengths.js';
import { nonsense } from './quality/nonsense.js';
import { repairs } from './quality/repairs.js';
import type { Figure } from './quality/rig.js';
import { smallContext } from './quality/small-context.js';

const PARTS: Readonly<Record<string, (briefs: readonly Brief[]) => Promise<Figure[]>>> = {
  lengths,
  repairs,
  nonsense,
  context: smallContext,
};

const { args: chosen } = new Command('bench:quality')
  .description('Measures what the program holds when the model misbehaves.')
  .addArgument(new Argument('[parts...]', 'which (default: all)').choices(Object.keys(PARTS)))
  .parse();

const briefs = await readBriefs(REGRESSION_SET);
const figures: Figure[] = [];
for (const [name, measure] of Object.entries(PARTS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.error(`Measuring ${name}`);
  figures.push(...(await measure(briefs)));
}

console.log('| Figure | Measured | Target | Met |\n| --- | --- | --- | --- |');
for (const { name, measured, target, met } of figures) {
  console.log(`| ${name} | ${measured} | ${target} | ${met ? 'yes' : 'NO'} |`);
}
if (figures.some(({ met }) => !met)) process.exitCode = 1;
