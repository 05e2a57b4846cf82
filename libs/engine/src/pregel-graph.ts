import { Runnable } from '@langchain/core/runnables';
// The package's main entry turns on AsyncLocalStorage, which taxes every promise in the process.
import { EphemeralValue } from '@langchain/langgraph/channels';
import { Channel, Pregel } from '@langchain/langgraph/pregel';
import type { LangGraphRunnableConfig } from '@langchain/langgraph/web';
import type { Run } from './runs/run.js';
import type { Next, Stage } from './stage-graph.js';

/** Far above what a pipeline's own limits on rounds allow, so only a routing bug can reach it. */
const RECURSION_LIMIT = 200;

// With one of these set, LangChain would upload or print what it sees, whatever the task's marks.
// It looks at them on every step and has no option that overrides them. Settings are read by now.
for (const name of Object.keys(process.env)) {
  if (/^LANG(CHAIN|SMITH)_(TRACING|VERBOSE)/i.test(name)) delete process.env[name];
}

type Config = LangGraphRunnableConfig | undefined;

/** Given a plain function, LangGraph would build a tracing tree around each call, traced or not. */
class Node extends Runnable<unknown, void, LangGraphRunnableConfig> {
  lc_namespace = ['imprimatur'];

  constructor(private readonly work: (run: Run, config: Config) => Promise<void>) {
    super();
  }

  invoke(_input: unknown, config?: LangGraphRunnableConfig): Promise<void> {
    return this.work(config?.context?.['run'] as Run, config);
  }
}

const inbox = (stage: string): string => `to:${stage}`;

/**
 * The graph has no state to merge, so it is built on LangGraph's runtime, `Pregel`, directly: a
 * `StateGraph` spends over a third more on each step, passing that empty state through writers.
 */
export function pregelGraph<Name extends string>(
  stages: Readonly<Record<Name, Stage>>,
  route: (run: Run) => Next<Name>,
): (run: Run) => Promise<void> {
  const onward = (run: Run): Name | undefined => {
    const next = route(run);
    if ('stage' in next) return next.stage;
    run.openGate(next.gate);
    return undefined;
  };
  const names = Object.keys(stages) as Name[];
  const goTo = new Map(names.map((name) => [name, Channel.writeTo([inbox(name)])]));
  const nodeFor = (name: Name): Node =>
    new Node(async (run, config) => {
      run.beginStage(name, stages[name].status);
      run.endStage(await stages[name].work(run));
      const next = onward(run);
      if (next) await goTo.get(next)?.invoke(true, config);
    });
  const graph = new Pregel({
    nodes: Object.fromEntries(
      names.map((name) => [name, Channel.subscribeTo(inbox(name)).pipe(nodeFor(name))]),
    ),
    channels: Object.fromEntries(names.map((name) => [inbox(name), new EphemeralValue()])),
    inputChannels: names.map(inbox),
    outputChannels: [],
  });

  return async (run) => {
    const first = onward(run);
    if (!first) return;
    // No signal is passed: `invoke` would reject while a node still runs, and lose its replies.
    await graph.invoke(
      { [inbox(first)]: true },
      { context: { run }, recursionLimit: RECURSION_LIMIT },
    );
  };
}
