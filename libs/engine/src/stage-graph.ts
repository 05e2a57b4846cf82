import { Runnable } from '@langchain/core/runnables';
// The package's main entry turns on AsyncLocalStorage, which taxes every promise in the process.
import { Annotation, Command, END, START, StateGraph } from '@langchain/langgraph/web';
import type { LangGraphRunnableConfig } from '@langchain/langgraph/web';
import type { GateRequest, Run } from './runs/run.js';

export interface Stage {
  /** The task's status while the stage runs. */
  readonly status: string;
  /** Resolves to a line for the timeline, saying what came of it. */
  work(run: Run): Promise<string>;
}

export type Next<Name extends string> = { readonly stage: Name } | { readonly gate: GateRequest };

/** Far above what a pipeline's own limits on rounds allow, so only a routing bug can reach it. */
const RECURSION_LIMIT = 200;

const State = Annotation.Root({ next: Annotation<string> });

const runOf = (config?: LangGraphRunnableConfig): Run => config?.context?.['run'] as Run;

/** Given a plain function, LangGraph would build a tracing tree around each call, traced or not. */
class Node extends Runnable<unknown, Command, LangGraphRunnableConfig> {
  lc_namespace = ['imprimatur'];

  constructor(private readonly work: (run: Run) => Promise<Command>) {
    super();
  }

  invoke(_state: unknown, config?: LangGraphRunnableConfig): Promise<Command> {
    return this.work(runOf(config));
  }
}

/**
 * Compiles stages into a LangGraph graph with no checkpointer, which would be a second truth.
 * `route` is asked on entry and after every stage, and decides from the folded task alone. There
 * are no joins or entry hints to go stale, so a task resumes anywhere, even under newer code.
 */
export function stageGraph<Name extends string>(
  stages: Readonly<Record<Name, Stage>>,
  route: (run: Run) => Next<Name>,
): (run: Run) => Promise<void> {
  const onward = (run: Run): string => {
    const next = route(run);
    if ('stage' in next) return next.stage;
    run.openGate(next.gate);
    return END;
  };
  const ends = [...Object.keys(stages), END];

  const builder = new StateGraph<typeof State, typeof State.State, object, string>(State);
  for (const [name, stage] of Object.entries<Stage>(stages)) {
    const node = new Node(async (run) => {
      run.beginStage(name, stage.status);
      run.endStage(await stage.work(run));
      return new Command({ goto: onward(run) });
    });
    builder.addNode(name, node, { ends });
  }
  const graph = builder
    .addConditionalEdges(START, (_, config) => onward(runOf(config)), ends)
    .compile();

  // No signal is passed: `invoke` would reject while a node still runs, and lose its replies.
  return async (run) => {
    await graph.invoke({ next: '' }, { context: { run }, recursionLimit: RECURSION_LIMIT });
  };
}
