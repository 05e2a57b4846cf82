// How rebuilds and reads fare on a log of 1,000,000 events, against one of 100,000.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Dialect } from '#database';
import { dialects } from '../../support/stores.js';
import type { Finding, Measure, Taken } from './measure.js';
import { MEASURES } from './measures.js';
import { generate, remove, storeIn, type Store } from './store.js';

const TAKE = fileURLToPath(new URL('take.ts', import.meta.url));

interface Options {
  events: number;
  keep?: string;
  only?: string;
  store?: Dialect;
  json?: true;
}

// With fewer, the smaller log has too few tasks to fill each page, or to replay each only once.
function size(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 500_000) return Number(text);
  throw new InvalidArgumentError('Expected 500000 or more.');
}

async function take({ name }: Measure, { dialect, events, env }: Store): Promise<Taken> {
  console.error(`${name}, on ${events} events in ${dialect}`);
  const args = ['--import', 'tsx', TAKE, name];
  return JSON.parse((await promisify(execFile)(process.execPath, args, { env })).stdout) as Taken;
}

const program = new Command('bench:scale')
  .option('--events <count>', 'the larger size; the smaller is a tenth of it', size, 1_000_000)
  .option('--keep <folder>', 'keep the generated stores, or use those that were kept here')
  .option('--only <text>', 'only the measures with this in their names')
  .addOption(new Option('--store <kind>', 'MySQL needs TEST_MYSQL_ADDRESS').choices(dialects))
  .option('--json', 'print JSON instead of Markdown')
  .parse();
const options = program.opts<Options>();
const measures = MEASURES.filter(({ name }) => name.includes(options.only ?? ''));
if (measures.length === 0) program.error(`There are: ${MEASURES.map((m) => m.name).join(', ')}`);

const folder = options.keep ? resolve(options.keep) : mkdtempSync(join(tmpdir(), 'imprimatur-'));
const sizes = [Math.round(options.events / 10), options.events] as const;
const findings: (Finding & { store: Dialect })[] = [];
for (const store of options.store ? [options.store] : dialects) {
  const [small, large] = [storeIn(folder, store, sizes[0]), storeIn(folder, store, sizes[1])];
  try {
    for (const one of [small, large]) await generate(folder, one);
    for (const measure of measures) {
      const judged = measure.judge(await take(measure, small), await take(measure, large));
      findings.push(...judged.map((finding) => ({ store, ...finding })));
    }
  } finally {
    if (!options.keep) for (const one of [small, large]) await remove(one);
  }
}
if (!options.keep) rmSync(folder, { recursive: true });

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`;
const header = ['Store', 'Measure', ...sizes.map((events) => `${events} events`), 'Target', 'Met'];
const rows = findings.map((f) => [
  f.store,
  f.what,
  f.small,
  f.large,
  f.target,
  f.met ? 'yes' : 'NO',
]);
const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
console.log(
  options.json
    ? JSON.stringify({ machine, sizes, findings }, null, 2)
    : `${lines.join('\n')}\n\n${machine}.`,
);
if (findings.some(({ met }) => !met)) process.exitCode = 1;
