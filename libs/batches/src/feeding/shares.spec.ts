import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { evolveBatch, initialBatch, type Batch } from '../batch.js';
import { moveFor } from './shares.js';

/** Runs tasks of the given needs to the batch's end. `turns` picks which comes to rest next. */
function simulate(needs: number[], budget: number, turns: number[]): [Batch, number[]] {
  const taskIds = needs.map((_, i) => String(i));
  const batch = evolveBatch(initialBatch('b'), {
    type: 'batch/created',
    data: { roles: [], budget, taskIds, missedRows: [] },
  });
  const spent = needs.map(() => 0);
  const stalled = new Set<string>();
  for (let step = 0; ; step++) {
    expect(batch.heldInAll).toBeLessThanOrEqual(budget);
    const [taskId] = [...stalled, ...batch.line];
    const move =
      taskId === undefined || batch.out.size === 4
        ? 'wait'
        : moveFor(batch, { taskId, floor: spent[+taskId] ?? 0, ownBudget: 2e6, isTurn: true });
    if (typeof move === 'string') {
      const id = [...batch.out.keys()][(turns[step % turns.length] ?? 0) % batch.out.size];
      if (id === undefined) return [batch, spent];
      const used = (spent[+id] = Math.min(needs[+id] ?? 0, batch.held.get(id) ?? 0));
      if (used < (needs[+id] ?? 0)) stalled.add(id);
      evolveBatch(batch, {
        type: 'batch/rested',
        data: { taskId: id, spent: used, isRefused: false },
      });
    } else if ('release' in move) {
      stalled.delete(move.release.taskId);
      evolveBatch(batch, { type: 'batch/released', data: move.release });
    } else {
      const data = { taskId: move.reclaim, tokens: spent[+move.reclaim] ?? 0 };
      evolveBatch(batch, { type: 'batch/reclaimed', data });
    }
  }
}

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

describe('sharing a budget', () => {
  it('spends all that is needed or all that there is, and leaves few tasks half done', () => {
    const needs = fc.array(fc.integer({ min: 1, max: 400_000 }), { minLength: 1, maxLength: 30 });
    const turns = fc.array(fc.nat(3), { minLength: 1 });
    fc.assert(
      fc.property(needs, fc.integer({ min: 1, max: 6e6 }), turns, (wanted, budget, order) => {
        const [, spent] = simulate(wanted, budget, order);
        expect(sum(spent)).toBe(Math.min(budget, sum(wanted)));
        const halfDone = spent.filter((used, i) => used > 0 && used < (wanted[i] ?? 0));
        expect(halfDone.length).toBeLessThanOrEqual(4);
      }),
      { seed: 8, numRuns: 200 },
    );
  });

  it('leaves each task an even share of an ample budget, for later changes', () => {
    const [batch] = simulate([10, 20, 30], 900_000, [0]);
    expect([...batch.held.values()]).toEqual([300_000, 300_000, 300_000]);
  });
});
