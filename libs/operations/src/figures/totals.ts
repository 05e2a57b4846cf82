import { z } from 'zod';
import { Outcome, type Tally } from './tally.js';

export const Totals = z
  .object({
    tasks: z
      .object({
        done: z.int(),
        waiting: z.int(),
        running: z.int(),
        failed: z.int(),
        blocked: z.int(),
        cancelled: z.int(),
      })
      .describe('By where each stands now.'),
    inputTokens: z.int(),
    outputTokens: z.int(),
    cost: z.number().describe('Of the replies that had a price.'),
    unpriced: z.int().describe("Models' replies that had none."),
    retries: z.object({
      resent: z.int().describe("Requests sent again after an endpoint's fault."),
      reasked: z.int().describe('Questions put again after an unusable reply.'),
      retried: z.int().describe('Times that a person retried a failed task.'),
    }),
    stages: z.record(z.string(), z.object({ tasks: z.int(), ms: z.int() })),
    passedInRounds: z.record(z.string(), z.int()).describe('Tasks, by the reviews they needed.'),
    escalated: z.int().describe('Tasks that went to a person before they passed.'),
  })
  .meta({ id: 'Totals' });
export type Totals = z.infer<typeof Totals>;

export const noTotals = (): Totals => ({
  tasks: { done: 0, waiting: 0, running: 0, failed: 0, blocked: 0, cancelled: 0 },
  inputTokens: 0,
  outputTokens: 0,
  cost: 0,
  unpriced: 0,
  retries: { resent: 0, reasked: 0, retried: 0 },
  stages: {},
  passedInRounds: {},
  escalated: 0,
});

/** Updates `sum` in place. Its cost is in billionths until it is `inCurrency`. */
export function addTally(sum: Totals, tally: Tally): Totals {
  sum.tasks[tally.outcome]++;
  addUsage(sum, tally, tally);
  for (const [stage, ms] of Object.entries(tally.stages)) addStage(sum, stage, 1, ms);
  if (tally.review === 'passed') addPassed(sum, String(tally.rounds), 1);
  if (tally.review === 'escalated') sum.escalated++;
  return sum;
}

/** Updates `sum` in place. */
export function addTotals(sum: Totals, part: Totals): Totals {
  for (const outcome of Outcome.options) sum.tasks[outcome] += part.tasks[outcome];
  addUsage(sum, part, part.retries);
  for (const [stage, { tasks, ms }] of Object.entries(part.stages)) addStage(sum, stage, tasks, ms);
  for (const [rounds, tasks] of Object.entries(part.passedInRounds)) addPassed(sum, rounds, tasks);
  sum.escalated += part.escalated;
  return sum;
}

export const inCurrency = (totals: Totals): Totals => ({ ...totals, cost: totals.cost / 1e9 });

function addUsage(sum: Totals, usage: Tally | Totals, retries: Totals['retries']): void {
  sum.inputTokens += usage.inputTokens;
  sum.outputTokens += usage.outputTokens;
  sum.cost += usage.cost;
  sum.unpriced += usage.unpriced;
  sum.retries.resent += retries.resent;
  sum.retries.reasked += retries.reasked;
  sum.retries.retried += retries.retried;
}

function addStage({ stages }: Totals, name: string, tasks: number, ms: number): void {
  const stage = (stages[name] ??= { tasks: 0, ms: 0 });
  stage.tasks += tasks;
  stage.ms += ms;
}

function addPassed({ passedInRounds }: Totals, rounds: string, tasks: number): void {
  passedInRounds[rounds] = (passedInRounds[rounds] ?? 0) + tasks;
}
