// `npm run test:limits -- [--only REGEX] [--seed N] [--tries N]`. It reads /proc, so it needs Linux.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { messageOf } from '#errors';
import { cpuMsOf } from '../bench/server-cpu.js';
import { openStage, type Stage } from '../support/stage.js';
import { oneDialect } from '../support/stores.js';
import { ANSWER_LIMITS } from './answers.js';
import { COMMAND_LIMITS } from './commands.js';
import { FILE_LIMITS } from './files.js';
import { growthFaults, PARSERS } from './growth.js';
import { HEAP, type Limit } from './limit.js';
import { REQUEST_LIMITS } from './requests.js';

const BUDGET_MS = 2000;
/** Buffers are outside the heap, so its cap does not hold them. */
const MOST_RESIDENT_MB = 768;

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: '.' },
    seed: { type: 'string', default: '1' },
    tries: { type: 'string', default: '60' },
  },
});
const isChosen = (name: string): boolean => new RegExp(values.only).test(name);

function peakMb({ server }: Stage): number {
  const status = readFileSync(`/proc/${server.program.child.pid}/status`, 'utf8');
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024);
}

/** The server, its parsers and any command are all this process's descendants. */
const cpuMs = (): number => cpuMsOf(process.pid).descendants;

const measured: { figures: string; spent: number; peak: number }[] = [];

async function attempt(stage: Stage, limit: Limit, size: number): Promise<boolean> {
  const before = cpuMs();
  const said = await limit.send(stage, size).catch(messageOf);
  const spent = cpuMs() - before;
  const goesOn = await stage.server.unstarted().then(Boolean, () => false);
  const peak = goesOn ? peakMb(stage) : 0;
  const faults = [
    !limit.names.test(said.replace(/^\d+ |"status":\d+/g, '')) && `it said: ${said.slice(0, 300)}`,
    spent > (limit.budgetMs ?? BUDGET_MS) && 'it took too long',
    !goesOn && 'the server stopped',
    peak > MOST_RESIDENT_MB && 'it took too much memory',
  ].filter(Boolean);
  const figures = `${limit.name}: ${size.toLocaleString('en')}, ${spent} ms, peak ${peak} MB`;
  console.log(faults.length > 0 ? `FAILED ${figures}; ${faults.join('; ')}` : `ok     ${figures}`);
  measured.push({ figures, spent, peak });
  return faults.length === 0;
}

const limits = [...REQUEST_LIMITS, ...FILE_LIMITS, ...ANSWER_LIMITS, ...COMMAND_LIMITS].filter(
  ({ name }) => isChosen(name),
);
let stage: Stage | undefined;
try {
  for (const limit of limits) {
    for (const size of limit.sizes) {
      stage ??= await openStage(oneDialect[0] ?? 'sqlite', HEAP);
      if (await attempt(stage, limit, size)) continue;
      // Or one failure would be taken for many.
      await stage.close();
      [stage, process.exitCode] = [undefined, 1];
    }
  }
} finally {
  await stage?.close();
}

const [slowest] = measured.toSorted((a, b) => b.spent - a.spent);
if (slowest) {
  const peak = Math.max(...measured.map((one) => one.peak));
  console.log(`${limits.length} limits at ${measured.length} sizes, with ${HEAP.NODE_OPTIONS}.`);
  console.log(`The server took at most ${peak} MB. The slowest was ${slowest.figures}.`);
}

for (const parser of PARSERS.filter(({ name }) => isChosen(`growth of ${name}`))) {
  const faults = await growthFaults(parser, Number(values.seed), Number(values.tries));
  console.log(`${faults.length > 0 ? 'FAILED' : 'ok    '} growth of ${parser.name}`);
  for (const fault of faults) console.log(`         ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
