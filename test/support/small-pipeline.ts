import { z } from 'zod';
import { inParallel, stageGraph, type Agent, type Next, type Pipeline, type Run } from '#engine';
import { freshness, latest, madeFrom, publication, PUBLISH, required, type Slot } from '#tasks';

export const topic: Slot<string> = { key: 'topic' };
export const left: Slot<string> = { key: 'left' };
export const right: Slot<string> = { key: 'right' };
export const laps: Slot<number> = { key: 'laps' };
const HALVES = [left, right];

const echo: Agent<string, string> = {
  role: 'echo',
  tier: 'fast',
  prompt: { version: 1, system: '', user: '{question}' },
  format: 'text',
  replyTokens: () => 100,
  schema: () => z.string(),
  variables: (question) => ({ question }),
};

const Request = z.strictObject({ laps: z.int().default(0) });

const dueHalves = ({ task }: Run): Slot<string>[] =>
  HALVES.filter((half) => freshness(task, half) !== 'current');
const lapsRun = ({ task }: Run): number => latest(task, laps)?.content ?? 0;

async function draft(run: Run): Promise<string> {
  const subject = required(run.task, topic);
  await inParallel(dueHalves(run), async (slot) => {
    const question = `${slot.key} of ${subject.content}`;
    const content = `${question}: ${await run.ask(echo, question, question)}`;
    run.save({ slot, content, by: 'echo', from: madeFrom(subject) });
  });
  return 'Drafted';
}

async function lap(run: Run): Promise<string> {
  run.save({ slot: laps, content: lapsRun(run) + 1, by: 'echo', from: [] });
  return 'Lapped';
}

async function render(run: Run): Promise<string> {
  const halves = HALVES.map((half) => required(run.task, half));
  const parts = [halves.map(({ content }) => content).join('\n')];
  const content = { renditions: [{ channel: 'file', parts }] };
  run.save({ slot: publication, content, by: 'echo', from: madeFrom(...halves) });
  return 'Rendered';
}

function route(run: Run): Next<'draft' | 'lap' | 'render'> {
  const { task } = run;
  if (dueHalves(run).length > 0) return { stage: 'draft' };
  if (lapsRun(run) < Request.parse(task.options).laps) return { stage: 'lap' };
  if (freshness(task, publication) !== 'current') return { stage: 'render' };
  const covers = [required(task, publication), ...HALVES.map((half) => required(task, half))];
  return { gate: { kind: PUBLISH, title: 'Two halves', covers } };
}

/**
 * Drafts two halves from a topic in parallel, goes round as many laps as it is asked to, and joins
 * the halves for the publish gate. A half reads `left of tides: <the model's reply>`.
 */
export const smallPipeline: Pipeline = {
  target: 'small',
  listing: { label: 'Small', labels: {}, stages: [], defaults: {} },
  agents: [echo],
  scenario: null,
  schemas: { request: Request, view: z.object({}) },
  intake: (fields) => ({
    options: Request.parse(fields),
    inputs: [{ slot: topic, content: 'tides' }],
  }),
  advance: stageGraph(
    {
      draft: { status: 'writing', work: draft },
      lap: { status: 'writing', work: lap },
      render: { status: 'publishing', work: render },
    },
    route,
  ),
  view: () => ({}),
};
