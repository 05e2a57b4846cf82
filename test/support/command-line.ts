import { packagePath } from '#config';
import type { Program } from './programs.js';
import type { World } from './world.js';

export const sample = (name: string): string => packagePath(`docs/samples/${name}`);
export const TIDES = [
  'write',
  'Tidal power at Skerrow Sound',
  '--source',
  sample('tidal-power.md'),
];
export const LIBRARY = ['write', '介绍青禾图书馆', '--source', sample('library-zh.md')];
export const QUESTION = /Publish this\?/;
export const STACK_FRAME = /^\s+at /m;

export const idOf = ({ stderr }: Program): string => /^Task (\w+)$/m.exec(stderr)?.[1] ?? '';
export const articleOf = (world: World, run: Program): string | undefined =>
  world.published()[`${idOf(run)}.md`];

/** Types `input`, and checks the exit code in a way that shows what the program said. */
export async function ended(run: Program, code: number, input = ''): Promise<Program> {
  const actual = await run.finish(input);
  if (actual !== code) throw new Error(`Exit code ${actual}, not ${code}:\n${run.stderr}`);
  return run;
}

export async function jsonOf<Result>(run: Program, code = 0, input = ''): Promise<Result> {
  return JSON.parse((await ended(run, code, input)).stdout) as Result;
}
