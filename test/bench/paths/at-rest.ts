import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { packagePath } from '#config';
import type { Server } from '../../support/world.js';
import { spread } from '../report.js';

const ROUNDS = 21;

function timed(args: string[]): number {
  const began = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - began;
}

/** Medians of interleaved runs, in milliseconds. */
export function timeHelp(): { help: number; bare: number } {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    help: timed([packagePath('dist/programs/cli.js'), '--help']),
    bare: timed(['-e', '0']),
  }));
  const median = (name: 'help' | 'bare'): number => spread(rounds.map((one) => one[name])).median;
  return { help: median('help'), bare: median('bare') };
}

export function residentMb({ program }: Server): number {
  const status = readFileSync(`/proc/${program.child.pid}/status`, 'utf8');
  return Number(/VmRSS:\s*(\d+)/.exec(status)?.[1]) / 1024;
}
