// The log beside Emmett's PostgreSQL store: `npm run bench:store -- [ROUNDS]`.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startMysqlDatabase } from '../mysql-database.js';
import { startPostgresDatabase } from '../postgres-database.js';
import { formatSpread, spread } from '../report.js';
import { WRITERS, type Rates } from './store-contender.js';

const lanes = [
  { program: 'imprimatur.ts', database: await startMysqlDatabase(), results: [] as Rates[] },
  {
    program: '../peers/emmett.ts',
    database: await startPostgresDatabase(),
    results: [] as Rates[],
  },
];
for (let round = 1; round <= Number(process.argv[2] ?? 3); round++) {
  for (const { program, database, results } of round % 2 === 1 ? lanes : lanes.toReversed()) {
    await database.create();
    const path = fileURLToPath(new URL(program, import.meta.url));
    const args = ['--import', 'tsx', path, JSON.stringify(database.address)];
    results.push(JSON.parse((await promisify(execFile)(process.execPath, args)).stdout) as Rates);
    await database.drop();
  }
}
await Promise.all(lanes.map(({ database }) => database.stop()));

console.log('| Median (min–max) | Imprimatur | Emmett | Ratio |\n| --- | --- | --- | --- |');
const LABELS = { appends: `Appends/s, ${WRITERS} writers`, rebuild: 'Rebuild, events/s' };
for (const measure of ['appends', 'rebuild'] as const) {
  const both = lanes.map(({ results }) => spread(results.map((rates) => rates[measure])));
  const ratio = both.map(({ median }) => median).reduce((ours, theirs) => ours / theirs);
  console.log(
    `| ${[LABELS[measure], ...both.map(formatSpread)].join(' | ')} | ${ratio.toFixed(1)}× |`,
  );
}
const missed = lanes.map(({ results }) => Math.max(...results.map((rates) => rates.missed)));
console.log(`| Events missing after a rebuild, at most | ${missed.join(' | ')} | |`);
if (missed[0] !== 0) process.exitCode = 1;
