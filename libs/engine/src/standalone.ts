import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { Injectable } from '@nestjs/common';
import { Overloaded } from '#errors';
import { EventLog, newOrigin, type Caller } from '#event-log';
import { ModelClient } from '#models';
import type { Agent } from './agents/agent.js';
import { askAgent } from './agents/ask-agent.js';
import { castOf } from './agents/cast.js';
import { roomFor } from './agents/compose-request.js';
import { converse } from './loop/converse.js';
import type { Offer } from './loop/offer.js';
import { Pins, type Pin } from './pins.js';
import { Appender } from './runs/appender.js';
import { Budget, BudgetReached } from './steps/budget.js';
import type { StepContext } from './steps/step-context.js';
import { TaskFailure } from './task-failure.js';

/** Questions to agents that belong to no task. */
export interface Consultation {
  /** Nothing is logged under it until the first question. */
  readonly streamId: string;
  /** No model is configured, so the agents' `extract` answers. */
  readonly extractive: boolean;
  /** How many tokens an agent's variables and reply may take together. */
  room(agent: Agent): number;
  /** Throws a `TaskFailure` where a task would fail or wait for a higher budget. */
  ask<Input, Output>(agent: Agent<Input, Output>, input: Input, purpose: string): Promise<Output>;
  /** As `ask`, but the model may first call the offers. */
  converse<Input>(
    agent: Agent<Input, string>,
    input: Input,
    offers: readonly Offer[],
    purpose: string,
  ): Promise<string>;
  /** Resolves once every outcome is committed. Call it last, after a failure too. */
  finish(): Promise<void>;
}

type Patience = Partial<Pick<StepContext, 'signal' | 'maxRetries'>>;

/** Each is a person's request that waits for a model. */
const MAX_CONSULTATIONS = 64;

/** Asks agents on a stream of their own, under this process's present settings. */
@Injectable()
export class Standalone {
  /** The consultations that have questions open, and how many each has. */
  private readonly busy = new Map<Appender, number>();

  constructor(
    private readonly log: EventLog,
    private readonly pins: Pins,
    private readonly models: ModelClient,
  ) {}

  open(
    { actor }: Caller,
    agents: readonly Agent[],
    patience: Patience = {},
    confidential: string | null = null,
  ): Consultation {
    const streamId = `check-${randomBytes(10).toString('hex')}`;
    // No one else knows the stream, so there is nothing to load, watch or claim.
    const appender = new Appender(this.log, streamId, newOrigin(actor), () => undefined);
    const pin = this.pins.present(agents, null, confidential);
    return this.consult(streamId, appender, pin, patience, confidential);
  }

  /** On a stream that may have been used before. `confidential` is why its material is, if it is. */
  async resume(
    streamId: string,
    { actor }: Caller,
    agents: readonly Agent[],
    confidential: string | null,
  ): Promise<Consultation> {
    const pin = this.pins.present(agents, null, confidential);
    const appender = new Appender(this.log, streamId, newOrigin(actor), () => undefined);
    await appender.load([], () => false);
    return this.consult(streamId, appender, pin, {}, confidential);
  }

  private consult(
    streamId: string,
    appender: Appender,
    pin: Pin,
    patience: Patience,
    confidential: string | null = null,
  ): Consultation {
    const cap = appender.outcomes.spent + this.pins.tokenBudget;
    const context = stepContext(appender, cap, patience, confidential);
    let isAdmitted = false;
    const inTurn = async <T>(question: () => Promise<T>): Promise<T> => {
      const { busy } = this;
      // Only a first question is refused, so that nothing that was paid for is wasted.
      isAdmitted ||= busy.size < MAX_CONSULTATIONS;
      if (!isAdmitted) throw new Overloaded('requests are waiting for a model', 10);
      busy.set(appender, (busy.get(appender) ?? 0) + 1);
      try {
        return await question();
      } catch (reason) {
        if (!(reason instanceof BudgetReached)) throw reason;
        throw new TaskFailure('budget_reached', reason.message);
      } finally {
        const left = (busy.get(appender) ?? 1) - 1;
        if (left > 0) busy.set(appender, left);
        else busy.delete(appender);
      }
    };
    return {
      streamId,
      extractive: pin.endpoint === null,
      room: (agent) => roomFor(castOf(pin, agent)),
      ask: async (agent, input, purpose) =>
        (await inTurn(() => askAgent(context, this.models, pin, { agent, input, purpose }))).output,
      converse: (agent, input, offers, purpose) =>
        inTurn(() => converse(context, this.models, pin, { agent, input, purpose }, offers)),
      async finish() {
        const trouble = await appender.settle();
        if (trouble) throw trouble.reason;
      },
    };
  }
}

function stepContext(
  appender: Appender,
  cap: number,
  patience: Patience,
  confidential: string | null,
): StepContext {
  const { signal = new AbortController().signal, maxRetries } = patience;
  setMaxListeners(0, signal);
  return {
    get outcomes() {
      return appender.outcomes;
    },
    budget: new Budget(() => ({ cap, spent: appender.outcomes.spent })),
    stage: 'check',
    retriedAt: appender.task.version,
    signal,
    whyConfidential: () => Promise.resolve(confidential),
    read: () => undefined,
    maxRetries,
    intend: (event) => appender.commit(() => [event]),
    note: (event) => appender.record(() => [event]),
    keep: (event) => appender.keep(() => [event]),
  };
}
