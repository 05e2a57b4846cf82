import type { INestApplicationContext } from '@nestjs/common';

export type Figures = Record<string, number>;

/** What a measure found at one size, with the peak memory of the process that took it. */
export type Taken<F extends Figures = Figures> = F & { peakMb: number };

export interface Finding {
  readonly what: string;
  readonly small: string;
  readonly large: string;
  readonly target: string;
  readonly met: boolean;
}

export interface Measure<F extends Figures = Figures> {
  readonly name: string;
  /** Runs in a process of its own, on an open platform. */
  take(context: INestApplicationContext): Promise<F>;
  judge(small: Taken<F>, large: Taken<F>): Finding[];
}

const MAX_MB = 400;
const MEMORY_GROWTH = 1.2;
const COST_GROWTH = 1.5;

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export type Rates = { events: number; seconds: number; bareSeconds: number };

/** The rate of some work, against the rate of the least that it could do. */
export function rateFinding(what: string, small: Rates, large: Rates, least: number): Finding {
  const share = ({ seconds, bareSeconds }: Rates): number => bareSeconds / seconds;
  const describe = (rates: Rates): string => {
    const [ours, bare] = [rates.seconds, rates.bareSeconds].map((s) =>
      Math.round(rates.events / s),
    );
    return `${Math.round(share(rates) * 100)}% (${ours} of ${bare} events/s)`;
  };
  const target = `${least * 100}% or more, at the larger size`;
  return {
    what,
    small: describe(small),
    large: describe(large),
    target,
    met: share(large) >= least,
  };
}

export function memoryFinding(what: string, small: Taken, large: Taken): Finding {
  const growth = large.peakMb / small.peakMb;
  return {
    what,
    small: `${Math.round(small.peakMb)} MB`,
    large: `${Math.round(large.peakMb)} MB (${growth.toFixed(2)}×)`,
    target: `within ${MEMORY_GROWTH}×, under ${MAX_MB} MB`,
    met: growth <= MEMORY_GROWTH && large.peakMb < MAX_MB,
  };
}

export function costFinding(what: string, smallMs: number, largeMs: number): Finding {
  const growth = largeMs / smallMs;
  return {
    what,
    small: `${smallMs.toFixed(2)} ms`,
    large: `${largeMs.toFixed(2)} ms (${growth.toFixed(2)}×)`,
    target: `within ${COST_GROWTH}×`,
    met: growth <= COST_GROWTH,
  };
}
