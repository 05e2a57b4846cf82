import { describe, expect, it } from '@jest/globals';
import { picker, PICKS, questioning, viewOf } from '../../../../test/support/questioning.js';
import { runners, type Runner } from '../../../../test/support/runners.js';
import { oneDialect } from '../../../../test/support/stores.js';

// Each call reserves a little over 200 tokens, and the greedy reply uses nearly all of them.
const SMALL_CAP = { LLM_EXTRA_BODY: '{"max_tokens":160}' };
const GREEDY = PICKS.padEnd(160 * 4);
const QUESTIONS = Array.from({ length: 10 }, (_, n) => `Question ${n}?`);

describe.each(oneDialect)('the budget on %s', (dialect) => {
  const on = runners(dialect);
  const open = (env: Record<string, string> = {}): Promise<Runner> =>
    on.open(undefined, {
      env: { ...SMALL_CAP, ...env },
      pipeline: questioning(picker, () => QUESTIONS),
    });

  async function atGate(runner: Runner, tokenBudget = 1000): Promise<string> {
    on.world.model.script({ content: GREEDY, delayMs: 20 });
    const id = await runner.create({ tokenBudget });
    await runner.advance(id);
    return id;
  }

  it.each([150, 450, 1000, 1500])('of %i is never exceeded by parallel calls', async (cap) => {
    const runner = await open();
    const { approval, usage, title } = await viewOf(runner, await atGate(runner, cap));

    expect({ approval, title }).toMatchObject({ approval: { kind: 'budget' }, title: null });
    expect(usage.totalTokens).toBeLessThanOrEqual(cap);
    expect(usage.totalTokens).toBeGreaterThan(cap - 220);
    // Every call in flight finished and was logged.
    expect(usage.calls).toBe(on.world.model.received.length);
  });

  it('lets calls wait for reservations that come back', async () => {
    on.world.model.script({ content: PICKS, delayMs: 20 });
    const runner = await open();
    const task = await runner.advance(await runner.create({ tokenBudget: 500 }));

    expect(task.gate?.kind).toBe('publish');
    expect(on.world.model.peak).toBeLessThanOrEqual(2);
  });

  it('doubles on approval, and another process goes on without repeating a call', async () => {
    const id = await atGate(await open(), 1200);
    const other = await open({ TASK_TOKEN_BUDGET: '1' });
    await other.answer(id, 'approve');
    await other.advance(id);

    const view = await viewOf(other, id);
    expect(view).toMatchObject({ approval: { kind: 'publish' }, tokenBudget: 2400 });
    const bodies = on.world.model.received.map(({ bytes }) => String(bytes));
    expect([bodies.length, new Set(bodies).size]).toEqual([11, 11]);
  });

  it('is raised to what the person names, and only upwards', async () => {
    const runner = await open();
    const id = await atGate(runner);
    const invalid = { kind: 'invalid' };

    await expect(runner.answer(id, 'request_changes')).rejects.toMatchObject(invalid);
    await expect(runner.answer(id, 'approve', 1000)).rejects.toMatchObject(invalid);
    await expect(runner.answer(id, 'reject', 5000)).rejects.toMatchObject(invalid);
    await runner.answer(id, 'approve', 1300);
    expect(await runner.advance(id)).toMatchObject({ gate: { kind: 'budget' }, tokenBudget: 1300 });
    await runner.answer(id, 'approve', 9000);
    expect((await runner.advance(id)).gate?.kind).toBe('publish');
    await expect(runner.answer(id, 'approve', 99_000)).rejects.toMatchObject(invalid);
  });

  it('stops the task on rejection', async () => {
    const runner = await open();
    const id = await atGate(runner);
    const calls = on.world.model.received.length;
    await runner.answer(id, 'reject');

    expect((await runner.advance(id)).status).toBe('blocked');
    expect(on.world.model.received).toHaveLength(calls);
  });

  it('holds by default, and on estimates when the endpoint reports no usage', async () => {
    on.world.model.script({ content: GREEDY, noUsage: true });
    const runner = await open({ TASK_TOKEN_BUDGET: '900' });
    const id = await runner.create();
    await runner.advance(id);

    expect(await viewOf(runner, id)).toMatchObject({
      approval: { kind: 'budget' },
      tokenBudget: 900,
      usage: { calls: 4, estimated: true, cost: null },
    });
  });

  it('does not hold up the extractive writer', async () => {
    const runner = await open({ LLM_API_BASE: '', LLM_MODEL_FAST: '', LLM_MODEL_STRONG: '' });

    expect((await runner.advance(await runner.create({ tokenBudget: 1 }))).gate?.kind).toBe(
      'publish',
    );
  });

  it('is accounted for by stage, at the pinned price', async () => {
    const usage = { prompt_tokens: 100, completion_tokens: 10, prompt_cache_hit_tokens: 50 };
    const choices = [{ message: { content: PICKS } }];
    on.world.model.script({ body: JSON.stringify({ choices, usage }) });
    const id = await (await open({ LLM_PRICE: '2,10,0.2' })).create();
    const dearer = await open({ LLM_PRICE: '50,50' });
    await dearer.advance(id);

    expect((await viewOf(dearer, id)).usage).toMatchObject({
      totalTokens: 1210,
      cost: 0.00231,
      estimated: false,
      byStage: {
        ask: { calls: 10, cachedTokens: 500, cost: 0.0021 },
        close: { calls: 1, totalTokens: 110, cost: 0.00021 },
      },
    });
  });
});
