import type { ZodObject } from 'zod';
import type { Inheritance, Input, Rule, Task } from '#tasks';
import type { Agent } from './agents/agent.js';
import type { Run } from './runs/run.js';

/** How a fork differs from its original. */
export interface ForkChanges {
  readonly brief: string;
  /** The pipeline's own fields of the request, not yet validated. */
  readonly fields: unknown;
  /** The agents whose work is to be done again, since they have another prompt or model. */
  readonly roles: ReadonlySet<string>;
  /** What the fork will find as `run.scenario`. */
  readonly scenario: unknown;
}

/** What a target lays down for its new tasks. */
export interface Terms {
  /** False keeps it from new tasks, and lets those that exist go on. */
  readonly offered: boolean;
  /** Phrases by which a brief asks for it. */
  readonly cues: readonly string[];
  /** Null follows the number of users. */
  readonly rule: Rule | null;
  /** Null follows the settings. */
  readonly tokenBudget: number | null;
  /** What research searches unless the task names its own. Null if it searches no base. */
  readonly bases: readonly string[] | null;
  /** Bases that single roles consult, whatever the task names. */
  readonly attached: readonly string[];
  /** Those of them that come with the standards which every fork takes. */
  readonly binding: readonly string[];
  readonly web: boolean;
}

const USUAL_TERMS: Terms = {
  offered: true,
  cues: [],
  rule: null,
  tokenBudget: null,
  bases: [],
  attached: [],
  binding: [],
  web: true,
};

export const termsOf = ({ terms }: Pick<Pipeline, 'terms'>): Terms => terms ?? USUAL_TERMS;

export interface ForkPlan extends Inheritance {
  readonly options: Record<string, unknown>;
  /** The stages that will run again. Each call of theirs is reused only if it comes round again. */
  readonly stages: readonly string[];
}

export const EDITORIAL = 'editorial';

export const familyOf = ({ family = EDITORIAL }: Pipeline): string => family;

/** One kind of content: what it takes, how it is made and how it is shown. */
export interface Pipeline {
  /** The `target` that a task names. */
  readonly target: string;
  /** Set for what is not editorial. Such a target is listed apart, and is never the default. */
  readonly family?: string;
  /** The extractive writer cannot do its work. */
  readonly needsModel?: true;
  /** What a form needs to offer it. */
  readonly listing: {
    readonly label: string;
    readonly labels: Readonly<Record<string, string>>;
    readonly description?: string;
    readonly stages: readonly string[];
    readonly defaults: Readonly<Record<string, unknown>>;
  };
  readonly terms?: Terms;
  readonly agents: readonly Agent[];
  /** JSON. A task pins it with the agents' prompts, and finds it again as `run.scenario`. */
  readonly scenario: unknown;
  /** The fields that it adds to a new task, and to a task's view. */
  readonly schemas: { readonly request: ZodObject; readonly view: ZodObject };
  /**
   * Validates those fields of a new task. Large ones become inputs, which are artifacts.
   * They are taken for material to work from, unless `hasSources` says otherwise.
   */
  intake(fields: unknown): {
    options: Record<string, unknown>;
    inputs: Input[];
    hasSources?: boolean;
  };
  /** Works from the task's present state until it has opened a gate. */
  advance(run: Run): Promise<void>;
  view(task: Task, extractive: boolean): Record<string, unknown>;
  /** Its view's fields as other pipelines' tasks have them, so that every task has one shape. */
  readonly blankView?: Record<string, unknown>;
  /** The content as it stands, by which two points are compared. Null until there is some. */
  text?(task: Task, extractive: boolean): string | null;
  /** Without this, its tasks cannot be forked. */
  readonly forking?: {
    /** The fields that it adds to a request for a fork. */
    readonly request: ZodObject;
    /** Pure. `original` is the task at the point. */
    plan(original: Task, changes: ForkChanges): ForkPlan;
    /**
     * Pure. A pinned scenario with what every fork has to take from the present one, and the
     * agents that come with that. Null if there is nothing to take.
     */
    readonly standards?: (
      pinned: unknown,
      present: unknown,
    ) => { scenario: unknown; roles: readonly string[] } | null;
  };
}
