// How the time to validate and compile a blueprint grows from 20 entities to 200.
import { compile, Design, validate, verify } from '#blueprint';
import { designFor } from '../support/blueprints/designs.js';
import { systemOf } from '../support/blueprints/systems.js';

const SIZES = [20, 200];
const ROUNDS = 15;
const TARGET = 12;

const WORK: Record<string, (design: Design) => number> = {
  'Validate and compile': (design) =>
    validate(design).length + Number(compile(design).nodes.length === 0),
  'The same, and verify with the dry run': (design) =>
    validate(design).length + verify(compile(design)).findings.length,
};

/** Processor milliseconds for one design. Each size does as many entities, and so collects as often. */
function measure({ given, bodies, entities }: Design, work: (design: Design) => number): number {
  // Copies, so that nothing remembered of an earlier round helps.
  const copies = Array.from({ length: 1000 / entities.size }, () => structuredClone(bodies));
  const began = process.cpuUsage();
  const faults = copies.reduce((sum, copy) => sum + work(new Design(given, copy)), 0);
  const { user, system } = process.cpuUsage(began);
  if (faults > 0) throw new Error('The design is not valid');
  return (user + system) / 1000 / copies.length;
}

const median = (all: number[]): number => all.toSorted((a, b) => a - b)[all.length >> 1] ?? NaN;

const designs = SIZES.map((size) => designFor(systemOf(size)));
console.log('| Work | 20 entities, ms | 200 entities, ms | Ratio |\n| --- | --- | --- | --- |');
for (const [name, work] of Object.entries(WORK)) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    designs.map((design) => measure(design, work)),
  );
  const [small = NaN, large = NaN] = SIZES.map((_, at) =>
    median(rounds.map((round) => round[at] ?? NaN)),
  );
  console.log(
    `| ${name} | ${small.toFixed(1)} | ${large.toFixed(1)} | ${(large / small).toFixed(1)} |`,
  );
  if (large / small > TARGET) process.exitCode = 1;
}
