import { describe, expect, it } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { answerEverything, sharedServer } from '../support/shared-server.js';
import { harbourTask } from '../support/sources.js';
import { heldAt } from '../support/task-steps.js';

const [TASKS, CALLS] = [2, 4];

describe('work at once', () => {
  const scene = sharedServer('sqlite', {
    TASK_CONCURRENCY: String(TASKS),
    LLM_CONCURRENCY: String(CALLS),
  });
  const openCalls = (): number =>
    scene.world.model.received.filter(({ state }) => state === 'open').length;

  /** Runs more tasks than there is room for, holding their sections until the limit is reached. */
  async function overload(): Promise<string[]> {
    const { server, world } = scene;
    world.model.script({ role: 'write', hold: true });
    const tasks = await Promise.all(
      Array.from({ length: TASKS * 2 }, () => server.client.createTask(harbourTask())),
    );
    await eventually('the limit on calls to be reached', () => openCalls() >= CALLS);
    world.model.script({ delayMs: 20 });
    world.model.release();
    return Promise.all(tasks.map(async ({ id }) => (await server.atRest(id)).id));
  }

  it('writes all the sections of an article in parallel', async () => {
    const { id } = await heldAt(scene, 'write');
    const together = await eventually('three open calls', () => openCalls() >= 3 && openCalls());
    answerEverything(scene.world);

    expect((await scene.server.atRest(id)).article?.sections).toHaveLength(together);
  });

  it('makes no more calls than LLM_CONCURRENCY', async () => {
    await overload();

    expect(scene.world.model.peak).toBe(CALLS);
  });

  it('runs no more tasks than TASK_CONCURRENCY', async () => {
    await overload();

    const edges = await scene.world.store.sql<{ type: string }>(
      "SELECT type FROM event_log WHERE type IN ('task/claimed', 'human/approval_requested') ORDER BY id",
    );
    let running = 0;
    const levels = edges.map(({ type }) => (running += type === 'task/claimed' ? 1 : -1));
    expect(Math.max(...levels)).toBe(TASKS);
  });
});
