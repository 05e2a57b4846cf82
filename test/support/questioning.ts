import { QueryBus } from '@nestjs/cqrs';
import { z } from 'zod';
import { inParallel, stageGraph, type Agent, type Pipeline, type Run } from '#engine';
import { GetTask, type TaskView } from '#task-api';
import { latest, PUBLISH, type Slot } from '#tasks';
import type { Runner } from './runners.js';
import { smallPipeline } from './small-pipeline.js';

/** Gives up to three numbers from 1 to 9, as JSON. */
export const picker: Agent<string, { picks: number[] }> = {
  role: 'pick',
  tier: 'fast',
  prompt: { version: 1, system: 'You pick numbers.', user: '{question}' },
  format: 'json',
  schema: () => z.object({ picks: z.array(z.int().min(1).max(9)).max(3) }),
  replyTokens: () => 50,
  variables: (question) => ({ question }),
  extract: () => ({ picks: [1] }),
};

export const PICKS = '{"picks":[2,3]}';

export const answers: Slot<unknown[]> = { key: 'answers' };
const closing: Slot<unknown[]> = { key: 'closing' };

/** Puts its questions to an agent in parallel, and then one more in a stage of its own. */
export function questioning(agent: Agent<string>, questions: (run: Run) => string[]): Pipeline {
  const stage = (slot: Slot<unknown[]>, list: typeof questions) => ({
    status: 'writing',
    async work(run: Run) {
      const content = await inParallel(list(run), (one) => run.ask(agent, one, 'Asking'));
      run.save({ slot, content, by: agent.role, from: [] });
      return 'Asked';
    },
  });
  const stages = { ask: stage(answers, questions), close: stage(closing, () => ['Any more?']) };
  return {
    ...smallPipeline,
    agents: [agent],
    advance: stageGraph(stages, ({ task }) => {
      if (!latest(task, answers)) return { stage: 'ask' };
      if (!latest(task, closing)) return { stage: 'close' };
      return { gate: { kind: PUBLISH, title: 'Answers', covers: [] } };
    }),
  };
}

export const viewOf = ({ app }: Runner, id: string): Promise<TaskView> =>
  app.get(QueryBus).execute(new GetTask(id));
