// The package's main entry turns on AsyncLocalStorage, which taxes every promise in the process.
import { Annotation, Command, END, START, StateGraph } from '@langchain/langgraph/web';
import type { LangGraphRunnableConfig as Config } from '@langchain/langgraph/web';
import { takeTurn, type Run } from '#engine';
import { STAGES, type Stage } from '../checks/codes.js';
import { openRequest } from '../editing/proposals.js';
import { KINDS } from '../kinds/kinds.js';
import { critic } from '../nodes/critic.js';
import { design, follow } from '../nodes/design.js';
import { assemble, compile, render, verify } from '../nodes/integrate.js';
import { settingsIn, type Counters, type Node } from '../nodes/node.js';
import { propose } from '../nodes/propose.js';
import { repair } from '../nodes/repair.js';
import { retrieve } from '../nodes/retrieve.js';
import { publishGate, repairGate } from './gates.js';
import { survey, type Work } from './survey.js';

/** Far above what the limits on attempts allow in practice, so that a routing bug ends. */
const RECURSION_LIMIT = 1000;

/** References and counts, never a design. There is no checkpointer: the log is the only truth. */
const State = Annotation.Root({
  keys: Annotation<Work['keys']>,
  failures: Annotation<Work['failures']>,
  repairs: Annotation<Work['repairs']>,
  counters: Annotation<Counters>,
});
type State = typeof State.State;

/** A stage's nodes, besides `validate` and one that designs each of its kinds. */
const NODES: Readonly<Record<Stage, Readonly<Record<string, Node>>>> = {
  requirement: { retrieve, repair },
  architecture: { critic, repair },
  entities: { follow, repair },
  actions: { follow, critic, repair, assemble },
  experience: { follow, repair },
  presentation: { repair },
  integration: { compile, verify, render },
};

const statusOf = (stage: Stage): string =>
  stage === 'requirement' ? 'researching' : stage === 'integration' ? 'publishing' : 'designing';

const runIn = ({ context }: Config): Run => context?.['run'] as Run;

const nextIn = (run: Run): Work | null => survey(run.task, settingsIn(run));

function added(counters: Counters, more: Counters): Counters {
  const sums = Object.entries(more).map(([name, amount]): [string, number] => [
    name,
    (counters[name] ?? 0) + amount,
  ]);
  return { ...counters, ...Object.fromEntries(sums) };
}

function inWords(counters: Counters): string {
  const done = Object.entries(counters).flatMap(([name, amount]) =>
    amount > 0 ? `${name}: ${amount}` : [],
  );
  return done.join(', ').replace(/^./, (first) => first.toUpperCase()) || 'Done';
}

/** `validate` hands out the stage's work, until there is none or it is another stage's. */
function subgraph(stage: Stage) {
  const designers = KINDS.filter((kind) => kind.stage === stage).map(({ name }): [string, Node] => [
    name,
    design,
  ]);
  const nodes = [...designers, ...Object.entries(NODES[stage])];
  const graph = new StateGraph(State).addNode<string>(
    'validate',
    async ({ counters }: State, config: Config) => {
      const run = runIn(config);
      await takeTurn();
      const next = nextIn(run);
      if (next?.stage !== stage) {
        run.endStage(inWords(counters));
        return new Command({ goto: END });
      }
      const { node, keys, failures, repairs } = next;
      return new Command({ goto: node, update: { keys, failures, repairs } });
    },
    { ends: [...nodes.map(([name]) => name), END] },
  );
  for (const [name, node] of nodes) {
    const work = async (state: State, config: Config): Promise<Command> => {
      const counters = added(state.counters, await node(runIn(config), state));
      return new Command({ goto: 'validate', update: { counters } });
    };
    graph.addNode(name, work, { ends: ['validate'] });
  }
  return graph.addEdge(START, 'validate').compile();
}

/** Sends the task to the first stage with work, which for a failure is the one that owns it. */
async function route(_state: State, config: Config): Promise<Command> {
  const run = runIn(config);
  await takeTurn();
  const next = nextIn(run);
  if (next?.stage) {
    run.beginStage(next.stage, statusOf(next.stage));
    return new Command({ goto: next.stage, update: { counters: {} } });
  }
  if (openRequest(run.task)) return new Command({ goto: 'change' });
  run.openGate(next ? repairGate(run.task, next) : publishGate(run.task));
  return new Command({ goto: END });
}

async function change(_state: State, config: Config): Promise<Command> {
  const run = runIn(config);
  const request = openRequest(run.task);
  if (request) {
    run.beginStage('change', 'designing');
    run.endStage(await propose(run, request));
  }
  return new Command({ goto: 'route' });
}

function rootGraph() {
  const graph = new StateGraph(State)
    .addNode<string>('route', route, { ends: [...STAGES, 'change', END] })
    .addNode('change', change, { ends: ['route'] });
  for (const stage of STAGES) graph.addNode(stage, subgraph(stage)).addEdge(stage, 'route');
  return graph.addEdge(START, 'route').compile();
}

const root = rootGraph();

export async function advance(run: Run): Promise<void> {
  // No signal is passed: `invoke` would reject while a node still runs, and lose its replies.
  await root.invoke({ counters: {} }, { context: { run }, recursionLimit: RECURSION_LIMIT });
}
