// Runs workload W on Imprimatur and, with --peers, on the engines it is compared with.
import { availableParallelism, cpus } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Database } from './database.js';
import { startMysqlDatabase } from './mysql-database.js';
import { startPostgresDatabase } from './postgres-database.js';
import { markdownTable, summarise } from './report.js';
import { runRound, type Figures, type RoundPlan } from './round.js';

interface Entry {
  name: string;
  program: URL;
  startDatabase: () => Promise<Database>;
}

const IMPRIMATUR: Entry = {
  name: 'imprimatur',
  program: new URL('imprimatur/main.ts', import.meta.url),
  startDatabase: startMysqlDatabase,
};

const PEERS: Entry[] = [
  {
    name: 'dbos',
    program: new URL('peers/dbos.ts', import.meta.url),
    startDatabase: startPostgresDatabase,
  },
  {
    name: 'langgraph',
    program: new URL('peers/langgraph.ts', import.meta.url),
    startDatabase: startPostgresDatabase,
  },
];

const ENTRIES = [IMPRIMATUR, ...PEERS];

interface Options extends RoundPlan {
  rounds: number;
  peers?: true;
  only?: string;
  json?: true;
}

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Expected a whole number above 0.');
  return Number(text);
}

function chosen({ only, peers }: Options): Entry[] {
  if (only) return ENTRIES.filter(({ name }) => name === only);
  return peers ? ENTRIES : [IMPRIMATUR];
}

const options = new Command('bench')
  .option('--peers', 'also run the peers (first: npm ci --prefix test/bench/peers)')
  .addOption(new Option('--only <name>', 'run one contender').choices(ENTRIES.map((e) => e.name)))
  .option('--rounds <count>', 'rounds of each contender', count, 5)
  .option('--tasks <count>', 'timed tasks at each concurrency in a round', count, 500)
  .option('--warm-up <count>', 'untimed tasks at the start of a round', count, 300)
  .option('--json', 'print JSON instead of Markdown')
  .parse()
  .opts<Options>();

const lanes: (Entry & { database: Database; results: Figures[] })[] = [];
for (const entry of chosen(options)) {
  lanes.push({ ...entry, database: await entry.startDatabase(), results: [] });
}

for (let round = 1; round <= options.rounds; round++) {
  // Taking turns, and in changing order, spreads the machine's drift over all contenders.
  for (const lane of round % 2 === 1 ? lanes : lanes.toReversed()) {
    console.error(`Round ${round} of ${options.rounds}: ${lane.name}`);
    lane.results.push(await runRound(lane.program, lane.database, options));
  }
}
await Promise.all(lanes.map(({ database }) => database.stop()));

const { rounds, tasks, warmUp } = options;
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`;
const contenders = lanes.map(({ name, results }) => summarise(name, results));
console.log(
  options.json
    ? JSON.stringify({ machine, rounds, tasks, warmUp, contenders }, null, 2)
    : `${markdownTable(contenders)}\n\nRounds: ${rounds}. Tasks at each concurrency: ${tasks}. ${machine}.`,
);
