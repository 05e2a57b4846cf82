import { describe, expect, it } from '@jest/globals';
import { harbourTask } from '../support/sources.js';
import { oneDialect } from '../support/stores.js';
import { approvalOf, outcomeOf } from '../support/task-steps.js';
import { worlds } from '../support/worlds.js';

describe.each(oneDialect)('an article on a budget, on %s', (dialect) => {
  const newWorld = worlds(dialect);

  it('waits at the budget gate, goes on when it is raised, and accounts for each call', async () => {
    const world = await newWorld();
    const server = await world.serve({ LLM_PRICE: '1,4' });
    const { client } = server;
    const waiting = await server.run({ ...harbourTask(), tokenBudget: 100 });
    expect(waiting).toMatchObject({ approval: { kind: 'budget' }, tokenBudget: 100 });

    const verdict = approvalOf(waiting);
    const changes = { ...verdict, action: 'request_changes', comment: 'Shorter' } as const;
    expect(await outcomeOf(client.approve(waiting.id, changes))).toBe(400);
    await client.approve(waiting.id, { ...verdict, tokenBudget: 500_000 });
    const task = await server.atRest(waiting.id);

    expect(task).toMatchObject({ approval: { kind: 'publish' }, tokenBudget: 500_000 });
    const costs = (await server.calls(task.id)).map(({ cost }) => cost ?? NaN);
    const expected = (task.usage.inputTokens + 4 * task.usage.outputTokens) / 1e6;
    expect(costs.reduce((sum, cost) => sum + cost)).toBeCloseTo(expected, 9);
    expect(task.usage.cost).toBeCloseTo(expected, 9);
    const [listed] = (await client.listTasks()).items;
    expect(listed).toMatchObject({ usage: task.usage, tokenBudget: 500_000 });
  });
});
