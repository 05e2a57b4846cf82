import { z } from 'zod';
import { eventType } from '#event-log';

const Allotted = z.strictObject({
  batchId: z.string(),
  /** The batch's version when it decided this, by which a late decision is known and dropped. */
  at: z.int(),
  /** The most that the task may have spent in all. Null if the batch has no budget. */
  tokens: z.int().nullable(),
  /** The batch is setting it going, and not a person. */
  isTurn: z.boolean(),
});
type Allotted = z.infer<typeof Allotted>;

export const allotmentEvents = {
  'task/allotted': eventType(
    Allotted.describe("The task's batch set how many tokens it may spend."),
  ),
  'task/allotment_reached': eventType(
    z
      .strictObject({})
      .describe("It has spent them. The budget gate that follows is the batch's to answer."),
  ),
};

/** A task's share of its batch's budget. Its `tokenBudget` is the lower of that and its own cap. */
export interface Allotment extends Omit<Allotted, 'isTurn'> {
  readonly ownBudget: number | null;
  /** The latest share that proved too small. */
  readonly reached: number;
}

interface Capped {
  tokenBudget: number | null;
  allotment: Allotment | null;
}

export const SHORT_OF_TOKENS = {
  note: "It has used its share of its batch's budget, and goes on once the batch can give it more.",
  blocker: "Its tokens come from its batch. Raise the batch's budget.",
};

/** Whether it is the batch, and not the task's own cap, that sets the limit. */
export const isHeldByBatch = ({ allotment }: Capped): boolean =>
  (allotment?.tokens ?? Infinity) < (allotment?.ownBudget ?? Infinity);

export function withAllotment<T extends Capped>(task: T, { batchId, at, tokens }: Allotted): T {
  const { ownBudget = task.tokenBudget, reached = 0 } = task.allotment ?? {};
  task.allotment = { batchId, at, tokens, ownBudget, reached };
  return withBudget(task, ownBudget);
}

export function withBudget<T extends Capped>(task: T, ownBudget: number | null): T {
  task.allotment &&= { ...task.allotment, ownBudget };
  task.tokenBudget = isHeldByBatch(task) ? (task.allotment?.tokens ?? null) : ownBudget;
  return task;
}

export function withShortfall<T extends Capped>(task: T): T {
  task.allotment &&= { ...task.allotment, reached: task.allotment.tokens ?? 0 };
  return task;
}
