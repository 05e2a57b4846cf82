import type { Waiter } from '#models';
import { boundEvents, latest, StaleInput, type Slot } from '#tasks';
import type { Confidentiality } from '../confidentiality.js';
import { Budget } from '../steps/budget.js';
import type { Outcomes } from '../steps/outcomes.js';
import type { StepContext, StepEvent } from '../steps/step-context.js';
import type { Hold } from './claim.js';

/** Steps on a task's stream, fenced by the runner's claim. */
export class TaskSteps implements StepContext {
  readonly budget: Budget;
  readonly signal: AbortSignal;
  readonly waiter: Waiter;

  constructor(
    private readonly claim: Hold,
    private readonly confidentiality: Confidentiality,
  ) {
    this.signal = claim.signal;
    this.waiter = { id: claim.taskId, signal: claim.waits };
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

  async whyConfidential(): Promise<string | null> {
    const reason = await this.confidentiality.reasonFor(this.claim.task);
    // Kept whatever becomes of the run, so that the mark outlasts that of the base.
    if (reason !== null && this.claim.task.confidential === null) {
      this.claim.keep((task) => boundEvents(null, task.confidential === null ? reason : null));
    }
    return this.claim.task.confidential;
  }

  read<Content>(slot: Slot<Content>): Content | undefined {
    return latest(this.claim.task, slot)?.content;
  }

  intend(event: StepEvent): Promise<void> {
    return this.claim.commit(() => {
      // The runner before us may have logged its reply while this call waited for its turn.
      if (event.type === 'agent/request' && this.outcomes.replies.has(event.data.step)) {
        throw new StaleInput('The call has been answered meanwhile.');
      }
      return [event];
    });
  }

  note(event: StepEvent): void {
    this.claim.record(() => [event]);
  }

  keep(event: StepEvent): void {
    this.claim.keep(() => [event]);
  }
}
