import { randomUUID } from 'node:crypto';
import type { ModelClient } from '#models';
import { agentAuthor, latest, openGate, saveArtifact, StaleInput, statusEvent } from '#tasks';
import type { Dependency, Revision, Slot, Task, TaskEvent } from '#tasks';
import type { Tool } from '#tools';
import type { Agent } from '../agents/agent.js';
import { askAgent, type Answer } from '../agents/ask-agent.js';
import type { Pin } from '../pins.js';
import { callTool } from '../steps/call-tool.js';
import type { StepContext } from '../steps/step-context.js';
import type { Claim } from './claim.js';

export interface GateRequest {
  readonly kind: string;
  readonly title: string;
  readonly note?: string | undefined;
  readonly blocker?: string | undefined;
  readonly covers: readonly Revision<unknown>[];
}

export interface Product<Content> {
  readonly slot: Slot<Content>;
  readonly content: NoInfer<Content>;
  /** The role of the agent that made it. */
  readonly by: string;
  readonly step?: string | undefined;
  readonly from: readonly Dependency[];
}

/** What a pipeline's stages work with. */
export class Run {
  private readonly steps: StepContext;
  /** Each artifact's revision as the stage found it or left it. */
  private seen = new Map<string, number>();

  constructor(
    private readonly claim: Claim,
    private readonly pin: Pin,
    private readonly models: ModelClient,
  ) {
    this.steps = stepContext(claim);
  }

  /** Read it anew after every `await`. */
  get task(): Task {
    return this.claim.task;
  }

  get scenario(): unknown {
    return this.pin.scenario;
  }

  get usedExtractive(): boolean {
    return this.claim.outcomes.usedExtractive;
  }

  /** No model is configured, so the agents' `extract` answers. */
  get extractive(): boolean {
    return this.pin.endpoint === null;
  }

  /** How many tokens an agent's variables and reply may take together. */
  room(_agent: Agent): number {
    return this.extractive ? Infinity : 30_000;
  }

  async ask<Input, Output>(
    agent: Agent<Input, Output>,
    input: Input,
    purpose: string,
  ): Promise<Output> {
    return (await this.trace(agent, input, purpose)).output;
  }

  /** As `ask`, and names the call that gave the answer. */
  trace<Input, Output>(
    agent: Agent<Input, Output>,
    input: Input,
    purpose: string,
  ): Promise<Answer<Output>> {
    return askAgent(this.steps, this.models, this.pin, { agent, input, purpose });
  }

  use<Input, Result>(tool: Tool<Input, Result>, input: Input, purpose: string): Promise<Result> {
    return callTool(this.steps, tool, input, purpose);
  }

  /**
   * Saves a revision, provided that its inputs are current and nobody else has revised it since
   * the stage began. Saves with no `await` between them are committed together.
   */
  save<Content>({ slot, content, by, step, from }: Product<Content>): Revision<Content> {
    const replaces = this.seen.get(slot.key) ?? 0;
    const next = { slot, content, author: agentAuthor(by), step, from, replaces };
    this.claim.record((task) => [saveArtifact(task, next)]);
    this.seen.set(slot.key, replaces + 1);
    return latest(this.task, slot) as Revision<Content>;
  }

  beginStage(stage: string, status: string): void {
    this.seen = new Map([...this.task.artifacts].map(([key, all]) => [key, all.length]));
    this.claim.record((task): TaskEvent[] => [
      ...(task.status === status ? [] : [statusEvent(status)]),
      // A stage that a crash left open is carried on, not begun again.
      ...(task.stage === stage ? [] : [{ type: 'stage/start', data: { stage } } as const]),
    ]);
  }

  endStage(summary: string): void {
    const { stage } = this.steps;
    this.claim.record((): TaskEvent[] => [{ type: 'stage/end', data: { stage, summary } }]);
  }

  openGate({ covers, ...rest }: GateRequest): void {
    const gate = {
      approvalId: randomUUID(),
      ...rest,
      extractive: this.usedExtractive,
      covers: covers.map(({ key, revision, hash }) => ({ key, revision, hash })),
    };
    const { edits } = this.task;
    this.claim.record((task) => {
      // An edit may call for work on something that the gate does not cover.
      if (task.edits !== edits) throw new StaleInput('The task was edited');
      return openGate(task, gate);
    });
  }
}

function stepContext(claim: Claim): StepContext {
  return {
    get outcomes() {
      return claim.outcomes;
    },
    get stage() {
      return claim.task.stage ?? '';
    },
    get retriedAt() {
      return claim.task.retriedAt;
    },
    signal: claim.signal,
    intend: (event) => claim.commit(() => [event]),
    note: (event) => claim.record(() => [event]),
    keep: (event) => claim.keep(() => [event]),
  };
}
