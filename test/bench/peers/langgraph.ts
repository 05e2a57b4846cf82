// Workload W on LangGraph with its PostgresSaver, and an audit row for each request and reply.
import assert from 'node:assert/strict';
import { Annotation, Command, END, interrupt, Send, START, StateGraph } from '@langchain/langgraph';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import pg from 'pg';
import { runContender } from '../contender.js';
import { brief, FAULTED_SECTION, passes, prompts, requestBody } from '../workload.js';
import { searchQuery, SECTIONS } from '../workload.js';
import type { Prompt, Section, Services, Step } from '../workload.js';

const POOL_SIZE = 10;

const CREATE_AUDIT = `CREATE TABLE audit (
  id bigserial PRIMARY KEY, task integer NOT NULL, type text NOT NULL, body text NOT NULL);
  CREATE INDEX ON audit (task)`;
const INSERT_AUDIT = 'INSERT INTO audit (task, type, body) VALUES ($1, $2, $3)';

const State = Annotation.Root({
  task: Annotation<number>,
  brief: Annotation<string>,
  sources: Annotation<string>,
  notes: Annotation<string>,
  headings: Annotation<string>,
  sections: Annotation<Record<number, string>>({
    reducer: (written, more) => ({ ...written, ...more }),
    default: () => ({}),
  }),
  verdict: Annotation<string>,
  summary: Annotation<string>,
});
type State = typeof State.State;
type Assignment = Pick<State, 'task' | 'notes' | 'headings'> & { section: Section };

function articleGraph(pool: pg.Pool, services: Services) {
  const audit = (task: number, type: string, body: string): Promise<unknown> =>
    pool.query({ name: 'audit', text: INSERT_AUDIT, values: [task, type, body] });
  const call = async (task: number, body: string, act: () => Promise<string>): Promise<string> => {
    await audit(task, 'request', body);
    const reply = await act();
    await audit(task, 'reply', reply);
    return reply;
  };
  const ask = (task: number, step: Step, prompt: Prompt): Promise<string> =>
    call(task, requestBody(prompt), () => services.model(task, step));

  return new StateGraph(State)
    .addNode('search', async ({ task }) => ({
      sources: await call(task, searchQuery(task), () => services.search(task)),
    }))
    .addNode('research', async ({ task, sources }) => ({
      notes: await ask(task, 'research', prompts.research(task, sources)),
    }))
    .addNode('outline', async ({ task, notes }) => ({
      headings: await ask(task, 'outline', prompts.outline(task, notes)),
    }))
    .addNode('write', async ({ task, notes, headings, section }: Assignment) => {
      const prompt = prompts.section(task, section, notes, headings);
      return { sections: { [section]: await ask(task, `section-${section}`, prompt) } };
    })
    .addNode('review', async ({ task, sections, verdict }) => {
      const round = verdict ? 2 : 1;
      const prompt = prompts.review(task, round, Object.values(sections));
      return { verdict: await ask(task, `review-${round}`, prompt) };
    })
    .addNode('rewrite', async ({ task, notes, headings, sections, verdict }) => {
      const prompt = prompts.rewrite(
        task,
        notes,
        headings,
        sections[FAULTED_SECTION] ?? '',
        verdict,
      );
      return { sections: { [FAULTED_SECTION]: await ask(task, 'rewrite', prompt) } };
    })
    .addNode('plan', async ({ task, headings }) => ({
      summary: await ask(task, 'plan', prompts.plan(task, headings)),
    }))
    .addNode('publish', async ({ task }) => {
      await audit(task, 'approval', interrupt<string, string>('gate'));
      return {};
    })
    .addEdge(START, 'search')
    .addEdge('search', 'research')
    .addEdge('research', 'outline')
    .addConditionalEdges('outline', ({ task, notes, headings }) =>
      SECTIONS.map((section) => new Send('write', { task, notes, headings, section })),
    )
    .addEdge('write', 'review')
    .addConditionalEdges('review', ({ verdict }) => (passes(verdict) ? 'plan' : 'rewrite'))
    .addEdge('rewrite', 'review')
    .addEdge('plan', 'publish')
    .addEdge('publish', END);
}

await runContender({
  async start(address, services) {
    const pool = new pg.Pool({ ...address, max: POOL_SIZE });
    await pool.query(CREATE_AUDIT);
    const checkpointer = new PostgresSaver(pool);
    await checkpointer.setup();
    const graph = articleGraph(pool, services).compile({ checkpointer });

    return {
      async runTask(task) {
        // By default a step does not wait for the checkpoint before it, and a crash would repeat it.
        const config = { configurable: { thread_id: `${task}` }, durability: 'sync' } as const;
        assert('__interrupt__' in (await graph.invoke({ task, brief: brief(task) }, config)));
        assert(
          !('__interrupt__' in (await graph.invoke(new Command({ resume: 'approve' }), config))),
        );
      },
      settle: () => Promise.resolve(),
      stop: () => pool.end(),
    };
  },
});
