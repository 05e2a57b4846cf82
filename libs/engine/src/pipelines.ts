import { Refusal } from '#errors';
import type { Pipeline } from './pipeline.js';

/** Targets that are defined while the product runs. */
export interface Configured {
  /** Its code runs and shows the tasks of every such target, deleted ones too. */
  readonly base: Pipeline;
  /** `builtIn` with the changes that the log holds now. */
  apply(builtIn: readonly Pipeline[]): Promise<readonly Pipeline[]>;
}

export class Pipelines {
  constructor(
    readonly builtIn: readonly Pipeline[],
    private readonly configured?: Configured,
  ) {}

  /** As they are defined now, which takes one query. The first that is offered is the default. */
  async all(): Promise<readonly Pipeline[]> {
    return this.configured?.apply(this.builtIn) ?? this.builtIn;
  }

  async find(target: string): Promise<Pipeline | undefined> {
    return (await this.all()).find((one) => one.target === target);
  }

  /** The target as it is defined now, for a task to pin. */
  async for(target: string): Promise<Pipeline> {
    return named(await this.all(), target);
  }

  get blankView(): Record<string, unknown> {
    return Object.assign({}, ...this.builtIn.map(({ blankView }) => blankView)) as Record<
      string,
      unknown
    >;
  }

  /** The code for a task that exists. It takes no query, since the task's settings are in its pin. */
  of(target: string): Pipeline {
    const own = this.builtIn.find((one) => one.target === target);
    return own ?? this.configured?.base ?? named(this.builtIn, target);
  }
}

export function named(pipelines: readonly Pipeline[], target: string): Pipeline {
  const pipeline = pipelines.find((one) => one.target === target);
  if (pipeline) return pipeline;
  const known = pipelines.map((one) => one.target).join(', ');
  throw new Refusal('invalid', `target: there is no "${target}". Choose from: ${known}`);
}
