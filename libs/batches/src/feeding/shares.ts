import type { Batch, BatchEvent } from '../batch.js';

/** A task gets at least this if it can, until the batch's own tasks show that they need more. */
const LEAST_SHARE = 100_000;

/** A task that wants to run. */
export interface Want {
  readonly taskId: string;
  /** A share is of use only if it is more than this. */
  readonly floor: number;
  readonly ownBudget: number;
  readonly isTurn: boolean;
}

export type Move =
  | { readonly release: Extract<BatchEvent, { type: 'batch/released' }>['data'] }
  | { readonly reclaim: string }
  | 'wait'
  | 'short';

/**
 * What to do for it. An ample budget is shared out evenly. A tight one goes to few tasks, so that
 * it buys some whole articles and not the beginnings of all of them.
 */
export function moveFor(batch: Batch, { taskId, floor, ownBudget, isTurn }: Want): Move {
  if (batch.budget === null) return { release: { taskId, tokens: null, isTurn } };
  const [free, held] = [batch.budget - batch.heldInAll, batch.held.get(taskId) ?? 0];
  const even = Math.floor(free / Math.max(1, batch.line.size));
  const share = Math.max(even, LEAST_SHARE, 2 * batch.largest);
  const wanted = Math.max(held, Math.min(ownBudget, floor + share));
  if (held + free >= wanted) return { release: { taskId, tokens: wanted, isTurn } };
  for (const other of batch.spare) if (other !== taskId) return { reclaim: other };
  // Those that are running will give back most of what they hold.
  if (batch.out.size > 0) return 'wait';
  return held + free > floor ? { release: { taskId, tokens: held + free, isTurn } } : 'short';
}
