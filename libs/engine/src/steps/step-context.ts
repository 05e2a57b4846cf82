import type { ModelEvent, Waiter } from '#models';
import type { Slot } from '#tasks';
import type { ToolEvent } from '#tools';
import type { Budget } from './budget.js';
import type { Outcomes } from './outcomes.js';

export type StepEvent = ModelEvent | ToolEvent;

/** All that a step needs of its stream, which does not have to be a task's. */
export interface StepContext {
  readonly outcomes: Outcomes;
  readonly budget: Budget;
  readonly stage: string;
  /** Unusable replies up to this `seq` no longer count against the limit on attempts. */
  readonly retriedAt: number;
  readonly signal: AbortSignal;
  /** Set where the work is a task's, which can wait out an endpoint's outage. */
  readonly waiter?: Waiter;
  /** Null if it is not. Asked before every sending, since a task can become confidential. */
  whyConfidential(): Promise<string | null>;
  read<Content>(slot: Slot<Content>): Content | undefined;
  /** How often a failed request is sent again, if not as the settings say. */
  readonly maxRetries?: number | undefined;
  /** Resolves once the event is committed. Rejects if the work is no longer ours to do. */
  intend(event: StepEvent): Promise<void>;
  /** Throws if the work is no longer ours to do. */
  note(event: StepEvent): void;
  /** For what has been paid for: it is logged whatever has happened meanwhile. */
  keep(event: StepEvent): void;
}
