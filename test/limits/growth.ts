import fc from 'fast-check';
import { ALL_PARSERS } from '../parsers/all.js';
import { piecesOf, readOrRefuse, type Parser } from '../parsers/parser.js';

const LONG = 32_000;
/** Work that is linear takes 4 times as long for 4 times the text, and quadratic work 16 times. */
const TOO_STEEP = 9;
/** Below this a ratio is noise, and the time no harm. */
const NOTICED_MS = 60;
const RUNS = [
  ...' \n1a.,-_*[("\\<|中一'.split(''),
  'a ',
  '1 ',
  '1,',
  '1.',
  '](',
  '“',
  '> ',
  '![',
  '\n\n',
];

/** Its repair is a library's, which is quadratic, and so is bounded at about this test's length. */
const QUADRATIC = "JSON in a model's reply";

export const PARSERS = ALL_PARSERS.filter(({ name }) => name !== QUADRATIC);

async function cpuMs(parser: Parser, text: string): Promise<number> {
  const before = process.cpuUsage();
  await readOrRefuse(parser, text);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Repeats a piece, or a stretch of the sample, somewhere in it, and times that at two lengths. */
export async function growthFaults(parser: Parser, seed: number, tries: number): Promise<string[]> {
  const pieces = piecesOf(parser.sample);
  const place = fc.noBias(fc.nat(pieces.length - 1));
  const stretch = fc
    .tuple(place, fc.integer({ min: 1, max: 8 }))
    .map(([at, count]) => pieces.slice(at, at + count).join(''));
  const cases = fc.sample(fc.tuple(place, fc.oneof(fc.constantFrom(...RUNS), stretch)), {
    seed,
    numRuns: tries,
  });
  const length = Math.min(parser.longest ?? LONG, LONG);
  const faults: string[] = [];
  await parser.read(parser.sample);
  for (const [at, unit] of cases) {
    const textOf = (size: number): string =>
      pieces.toSpliced(at, 0, unit.repeat(size / unit.length)).join('');
    const where = `${JSON.stringify(unit)} repeated after ${JSON.stringify(pieces.slice(0, at).join('').slice(-30))}`;
    try {
      if ((await cpuMs(parser, textOf(length))) < NOTICED_MS) continue;
      // Again, now that the code is compiled.
      const [short, long] = [
        await cpuMs(parser, textOf(length / 4)),
        await cpuMs(parser, textOf(length)),
      ];
      if (long < NOTICED_MS || long < TOO_STEEP * short) continue;
      faults.push(
        `${where}: ${Math.round(short)} ms, and ${Math.round(long)} ms for 4 times as much`,
      );
    } catch (error) {
      faults.push(`${where}: ${String(error).slice(0, 200)}`);
    }
  }
  return faults;
}
