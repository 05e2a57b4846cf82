import { randomUUID } from 'node:crypto';
import type { ModelClient } from '#models';
import { agentAuthor, latest, openGate, saveArtifact, StaleInput, statusEvent } from '#tasks';
import type { Dependency, Revision, Slot, Task, TaskEvent } from '#tasks';
import { hashValue } from '#text';
import type { Contract, OutsideTools, References, Tool, Toolbox } from '#tools';
import type { Agent } from '../agents/agent.js';
import { askAgent, type Answer } from '../agents/ask-agent.js';
import { castOf } from '../agents/cast.js';
import { roomFor } from '../agents/compose-request.js';
import type { Confidentiality } from '../confidentiality.js';
import type { Outlet } from '../delivery/channel.js';
import { converse } from '../loop/converse.js';
import type { Offer } from '../loop/offer.js';
import { offersOf, type Found } from '../loop/outside-offers.js';
import type { Pin } from '../pins.js';
import { callTool } from '../steps/call-tool.js';
import type { StepContext } from '../steps/step-context.js';
import type { Hold } from './claim.js';
import { TaskSteps } from './task-steps.js';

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

export interface Services {
  readonly models: ModelClient;
  readonly tools: Toolbox;
  readonly outside: OutsideTools;
  readonly references: References;
  readonly confidentiality: Confidentiality;
  readonly channels?: readonly Outlet[];
}

/** What a pipeline's stages work with. */
export class Run {
  private readonly steps: StepContext;
  /** Each artifact's revision as the stage found it or left it. */
  private seen = new Map<string, number>();
  /** How many tool loops are under way. */
  private loops = 0;

  constructor(
    private readonly claim: Hold,
    private readonly pin: Pin,
    private readonly services: Services,
  ) {
    this.steps = new TaskSteps(claim, services.confidentiality);
  }

  /** Read it anew after every `await`. */
  get task(): Task {
    return this.claim.task;
  }

  get scenario(): unknown {
    return this.pin.scenario;
  }

  get references(): References {
    return this.services.references;
  }

  /** What the channels take. A pipeline has no way to send to one. */
  get outlets(): readonly Outlet[] {
    return this.services.channels ?? [];
  }

  get usedExtractive(): boolean {
    return this.claim.outcomes.usedExtractive;
  }

  /** No model is configured, so the agents' `extract` answers. */
  get extractive(): boolean {
    return this.pin.endpoint === null;
  }

  /** How many tokens an agent's variables and reply may take together. */
  room(agent: Agent): number {
    return roomFor(castOf(this.pin, agent));
  }

  /** Hashes of the prompt and of the model settings that an agent works with under this pin. */
  settingsOf(agent: Agent): { prompt: string; model: string } {
    const { prompt, endpoint } = castOf(this.pin, agent);
    const model = hashValue([endpoint?.model, endpoint?.baseUrl, endpoint?.extraBody]);
    return { prompt: hashValue(prompt), model };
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
    return askAgent(this.steps, this.services.models, this.pin, { agent, input, purpose });
  }

  /** As `ask`, but the model may first call the offers, for a few turns. Each turn is a step. */
  async converse<Input>(
    agent: Agent<Input, string>,
    input: Input,
    offers: readonly Offer[],
    purpose: string,
  ): Promise<string> {
    const question = { agent, input, purpose };
    this.loops++;
    try {
      return await converse(this.steps, this.services.models, this.pin, question, offers);
    } finally {
      this.loops--;
    }
  }

  /** Those of the named outside tools that a model may call now. A confidential task gets none. */
  async outside(names: readonly string[], onResult: (found: Found) => void): Promise<Offer[]> {
    if (names.length === 0 || (await this.steps.whyConfidential()) !== null) return [];
    const { outside, tools } = this.services;
    return offersOf(this.steps, await outside.usable(names), tools.names, onResult);
  }

  /** A contract stands for the implementation that is registered under its name. */
  use<Input, Result>(
    wanted: Contract<Input, Result> | Tool<Input, Result>,
    input: NoInfer<Input>,
    purpose: string,
  ): Promise<Result> {
    const tool = 'call' in wanted ? wanted : this.services.tools.named(wanted.name);
    return callTool(this.steps, tool as Tool<Input, Result>, input, purpose, this.loops > 0);
  }

  /** Saves a revision, if its inputs are current and nobody has revised it since the stage began. */
  save<Content>(product: Product<Content>): Revision<Content> {
    this.saveTogether([product]);
    return latest(this.task, product.slot) as Revision<Content>;
  }

  /** Saves all of them or none. */
  saveTogether(products: readonly Product<unknown>[]): void {
    const revisions = products.map(({ by, ...product }) => ({
      ...product,
      author: agentAuthor(by),
      replaces: this.seen.get(product.slot.key) ?? 0,
    }));
    this.claim.record((task) => revisions.map((next) => saveArtifact(task, next)));
    for (const { slot, replaces } of revisions) this.seen.set(slot.key, replaces + 1);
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
