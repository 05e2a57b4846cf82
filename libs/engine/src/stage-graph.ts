import type { GateRequest, Run } from './runs/run.js';

export interface Stage {
  /** The task's status while the stage runs. */
  readonly status: string;
  /** Resolves to a line for the timeline, saying what came of it. */
  work(run: Run): Promise<string>;
}

export type Next<Name extends string> = { readonly stage: Name } | { readonly gate: GateRequest };

/**
 * Makes stages the nodes of a LangGraph graph with no checkpointer, which would be a second truth.
 * `route` is asked on entry and after every stage, and decides from the folded task alone. There
 * are no joins or entry hints to go stale, so a task resumes anywhere, even under newer code.
 */
export function stageGraph<Name extends string>(
  stages: Readonly<Record<Name, Stage>>,
  route: (run: Run) => Next<Name>,
): (run: Run) => Promise<void> {
  let advance: ((run: Run) => Promise<void>) | undefined;
  return async (run) => {
    // On first use, because LangGraph is slow to load and most commands run no task.
    advance ??= (await import('./pregel-graph.js')).pregelGraph(stages, route);
    await advance(run);
  };
}
