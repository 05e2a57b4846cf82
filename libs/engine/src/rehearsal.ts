import { Injectable } from '@nestjs/common';
import type { Recorded } from '#event-log';
import { ModelClient } from '#models';
import { evolveTask, foldTask, type Task } from '#tasks';
import { OutsideTools, References, Toolbox } from '#tools';
import type { Agent } from './agents/agent.js';
import type { Answer } from './agents/ask-agent.js';
import { Confidentiality } from './confidentiality.js';
import type { Pin } from './pins.js';
import { Pipelines } from './pipelines.js';
import type { Decide } from './runs/appender.js';
import type { Hold } from './runs/claim.js';
import { Run, type Services } from './runs/run.js';
import { Outcomes } from './steps/outcomes.js';
import { TaskFailure } from './task-failure.js';

/** What a pipeline would put to a role at some point of a task. */
export interface Rehearsed {
  readonly agent: Agent<unknown>;
  readonly input: unknown;
  readonly purpose: string;
  /** The answer that the task got, if it asked the same. */
  former?: unknown;
}

class Curtain extends Error {}

/** A task in memory. Nothing leaves the process without a commit, and this refuses every one. */
function unlogged(task: Task, outcomes: Outcomes): Hold {
  const record = (decide: Decide): void => {
    for (const event of decide(task)) outcomes.apply(event, evolveTask(task, event).version);
  };
  const commit = (): Promise<void> => Promise.reject(new Curtain());
  const { signal } = new AbortController();
  return { taskId: '', task, outcomes, signal, waits: signal, record, keep: record, commit };
}

/** Plays one stage on the replies that are in the log, and notes what it asks of one role. */
class Rehearsal extends Run {
  constructor(
    hold: Hold,
    pin: Pin,
    services: Services,
    private readonly role: string,
    private readonly noted: Rehearsed[],
  ) {
    super(hold, pin, services);
  }

  override async trace<Input, Output>(
    agent: Agent<Input, Output>,
    input: Input,
    purpose: string,
  ): Promise<Answer<Output>> {
    if (agent.role !== this.role) return super.trace(agent, input, purpose);
    const question: Rehearsed = { agent: agent as Agent<unknown>, input, purpose };
    this.noted.push(question);
    question.former = (await super.trace(agent, input, purpose)).output;
    throw new Curtain();
  }

  override endStage(): never {
    throw new Curtain();
  }
}

/** Finds a role's inputs in a past task with the pipeline's own code, and with no side effect. */
@Injectable()
export class Rehearsals {
  private readonly services: Services;

  constructor(
    private readonly pipelines: Pipelines,
    models: ModelClient,
    tools: Toolbox,
    outside: OutsideTools,
    references: References,
    confidentiality: Confidentiality,
  ) {
    this.services = { models, tools, outside, references, confidentiality };
  }

  /** The role's questions in the first stage that has any, if the task had run under `pin`. */
  async questions(events: readonly Recorded[], pin: Pin, role: string): Promise<Rehearsed[]> {
    const outcomes = new Outcomes();
    for (const event of events) outcomes.apply(event, event.seq);
    const noted: Rehearsed[] = [];
    for (const { seq } of events.filter(({ type }) => type === 'stage/start')) {
      const task = { ...foldTask(events.slice(0, seq - 1)), tokenBudget: null };
      const run = new Rehearsal(unlogged(task, outcomes), pin, this.services, role, noted);
      await this.pipelines
        .of(task.target)
        .advance(run)
        .catch((error: unknown) => {
          if (!(error instanceof Curtain || error instanceof TaskFailure)) throw error;
        });
      if (noted.length > 0) break;
    }
    return noted;
  }
}
