import type { ZodObject } from 'zod';
import { Refusal } from '#errors';
import type { Input, Task } from '#tasks';
import type { Agent } from './agents/agent.js';
import type { Run } from './runs/run.js';

/** One kind of content: what it takes, how it is made and how it is shown. */
export interface Pipeline {
  /** The `target` that a task names. */
  readonly target: string;
  /** What a form needs to offer it. */
  readonly listing: {
    readonly label: string;
    readonly labels: Readonly<Record<string, string>>;
    readonly stages: readonly string[];
    readonly defaults: Readonly<Record<string, unknown>>;
  };
  readonly agents: readonly Agent[];
  /** JSON. A task pins it with the agents' prompts, and finds it again as `run.scenario`. */
  readonly scenario: unknown;
  /** The fields that it adds to a new task, and to a task's view. */
  readonly schemas: { readonly request: ZodObject; readonly view: ZodObject };
  /** Validates those fields of a new task. Large ones become inputs, which are artifacts. */
  intake(fields: unknown): { options: Record<string, unknown>; inputs: Input[] };
  /** Works from the task's present state until it has opened a gate. */
  advance(run: Run): Promise<void>;
  view(task: Task, extractive: boolean): Record<string, unknown>;
}

export class Pipelines {
  /** The first is the default. */
  constructor(readonly all: readonly Pipeline[]) {}

  for(target: string | undefined): Pipeline {
    const pipeline = this.all.find((one) => target === undefined || one.target === target);
    if (pipeline) return pipeline;
    const known = this.all.map((one) => one.target).join(', ');
    throw new Refusal('invalid', `target: there is no "${target}". Choose from: ${known}`);
  }
}
