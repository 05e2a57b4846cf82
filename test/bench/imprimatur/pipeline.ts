import { z } from 'zod';
import { inParallel, stageGraph, type Agent, type Next, type Pipeline, type Run } from '#engine';
import { freshness, latest, madeFrom, publication, PUBLISH, required } from '#tasks';
import type { Revision, Slot, Task } from '#tasks';
import { FAULTED_SECTION, passes, prompts, searchQuery, SECTIONS } from '../workload.js';
import type { Prompt, Section, Services } from '../workload.js';

const ROLES = ['research', 'outline', 'write', 'review', 'rewrite', 'publish'] as const;
type Role = (typeof ROLES)[number];

const Text = z.string();

const agentFor = (role: Role): Agent<Prompt, string> => ({
  role,
  tier: 'strong',
  prompt: { version: 1, system: '', user: '{parts}' },
  format: 'text',
  schema: () => Text,
  replyTokens: () => 1200,
  variables: (parts) => ({ parts }),
});

const slot = (key: string): Slot<string> => ({ key });
const section = (n: Section): Slot<string> => slot(`section:${n}`);
const sections = (task: Task): Revision<string>[] =>
  SECTIONS.map((n) => required(task, section(n)));
const inputs = (task: Task, ...keys: string[]): Revision<string>[] =>
  keys.map((key) => required(task, slot(key)));
const text = (task: Task, key: string): string => required(task, slot(key)).content;
const numberOf = ({ task }: Run): number => Number(task.options['number']);

async function make(
  run: Run,
  role: Role,
  into: Slot<string>,
  prompt: Prompt,
  from: Revision<string>[],
): Promise<string> {
  const content = await run.ask(agentFor(role), prompt, `Making ${into.key}`);
  run.save({ slot: into, content, by: role, from: madeFrom(...from) });
  return `Made ${into.key}`;
}

function route({ task }: Run): Next<Role> {
  const isDue = (one: Slot<unknown>): boolean => freshness(task, one) !== 'current';
  if (isDue(slot('research'))) return { stage: 'research' };
  if (isDue(slot('outline'))) return { stage: 'outline' };
  if (SECTIONS.some((n) => isDue(section(n)))) return { stage: 'write' };
  if (isDue(slot('review'))) return { stage: 'review' };
  if (!passes(text(task, 'review'))) return { stage: 'rewrite' };
  if (isDue(publication)) return { stage: 'publish' };
  const covers = [required(task, publication), ...sections(task)];
  return { gate: { kind: PUBLISH, title: 'Workload W', covers } };
}

/** Workload W as a pipeline: the product's engine and graph, with trivial agents. */
export function workloadPipeline(services: Services): Pipeline {
  const search = {
    name: 'search',
    call: ({ task }: { task: number; query: string }) => services.search(task),
  };
  const stages: Record<Role, { status: string; work(run: Run): Promise<string> }> = {
    research: {
      status: 'researching',
      async work(run) {
        const n = numberOf(run);
        const found = await run.use(search, { task: n, query: searchQuery(n) }, 'Searching');
        return make(run, 'research', slot('research'), prompts.research(n, found), []);
      },
    },
    outline: {
      status: 'outlining',
      work(run) {
        const prompt = prompts.outline(numberOf(run), text(run.task, 'research'));
        return make(run, 'outline', slot('outline'), prompt, inputs(run.task, 'research'));
      },
    },
    write: {
      status: 'writing',
      async work(run) {
        const { task } = run;
        const from = inputs(task, 'research', 'outline');
        await inParallel(SECTIONS, (n) => {
          const prompt = prompts.section(
            numberOf(run),
            n,
            text(task, 'research'),
            text(task, 'outline'),
          );
          return make(run, 'write', section(n), prompt, from);
        });
        return 'Made the sections';
      },
    },
    review: {
      status: 'reviewing',
      work(run) {
        const from = sections(run.task);
        const round = latest(run.task, slot('review')) ? 2 : 1;
        const texts = from.map(({ content }) => content);
        return make(
          run,
          'review',
          slot('review'),
          prompts.review(numberOf(run), round, texts),
          from,
        );
      },
    },
    rewrite: {
      status: 'writing',
      work(run) {
        const { task } = run;
        const faulted = section(FAULTED_SECTION);
        const prompt = prompts.rewrite(
          numberOf(run),
          text(task, 'research'),
          text(task, 'outline'),
          text(task, faulted.key),
          text(task, 'review'),
        );
        return make(run, 'rewrite', faulted, prompt, inputs(task, 'research', 'outline'));
      },
    },
    publish: {
      status: 'publishing',
      async work(run) {
        const prompt = prompts.plan(numberOf(run), text(run.task, 'outline'));
        const plan = await run.ask(agentFor('publish'), prompt, 'Making the plan');
        const from = sections(run.task);
        const parts = [plan, ...from.map(({ content }) => content)];
        const content = { renditions: [{ channel: 'nowhere', parts }] };
        run.save({ slot: publication, content, by: 'publish', from: madeFrom(...from) });
        return 'Made the plan';
      },
    },
  };

  return {
    target: 'workload',
    listing: { label: 'Workload W', labels: {}, stages: ROLES, defaults: {} },
    agents: ROLES.map(agentFor),
    scenario: null,
    schemas: { request: z.object({ number: z.int() }), view: z.object({}) },
    intake: (fields) => ({ options: fields as Record<string, unknown>, inputs: [] }),
    advance: stageGraph(stages, route),
    view: () => ({}),
  };
}
