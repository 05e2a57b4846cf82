import { Refusal } from '#errors';

export interface EvalOptions {
  readonly set?: string;
  readonly only?: string;
  readonly parallel?: string;
  readonly out?: string;
  readonly compareModel?: string;
  readonly compareProfile?: string;
  readonly comparePrompts?: string;
  readonly claims?: string;
  readonly retrieval?: string;
  readonly useModel?: boolean;
  readonly json?: boolean;
}

const MOST_AT_ONCE = 100;

/** One at a time by default, so that a brief's time is its own. */
export function concurrencyOf({ parallel = '1' }: EvalOptions): number {
  const count = Number(parallel);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_AT_ONCE) return count;
  throw new Refusal('invalid', `--parallel must be a whole number from 1 to ${MOST_AT_ONCE}.`);
}
