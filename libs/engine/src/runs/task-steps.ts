import { Budget } from '../steps/budget.js';
import type { Outcomes } from '../steps/outcomes.js';
import type { StepContext, StepEvent } from '../steps/step-context.js';
import type { Claim } from './claim.js';

/** Steps on a task's stream, fenced by the runner's claim. */
export class TaskSteps implements StepContext {
  readonly budget: Budget;
  readonly signal: AbortSignal;

  constructor(private readonly claim: Claim) {
    this.signal = claim.signal;
    this.budget = new Budget(() => ({
      cap: claim.task.tokenBudget ?? Infinity,
      spent: claim.outcomes.spent,
    }));
  }

  get outcomes(): Outcomes {
    return this.claim.outcomes;
  }

  get stage(): string {
    return this.claim.task.stage ?? '';
  }

  get retriedAt(): number {
    return this.claim.task.retriedAt;
  }

  intend(event: StepEvent): Promise<void> {
    return this.claim.commit(() => [event]);
  }

  note(event: StepEvent): void {
    this.claim.record(() => [event]);
  }

  keep(event: StepEvent): void {
    this.claim.keep(() => [event]);
  }
}
