import { describe, expect, it } from '@jest/globals';
import type { Figures } from '#sdk';
import { chartsOf, type Chart } from './charts';

const total: Figures['total'] = {
  tasks: { done: 3, waiting: 1, running: 0, failed: 0, blocked: 0, cancelled: 0 },
  inputTokens: 90,
  outputTokens: 10,
  cost: 0.5,
  unpriced: 2,
  retries: { resent: 0, reasked: 0, retried: 0 },
  stages: {
    novel: { tasks: 1, ms: 5 },
    write: { tasks: 4, ms: 80 },
    research: { tasks: 2, ms: 6 },
  },
  passedInRounds: { 1: 1, 4: 2 },
  escalated: 1,
};
const chart = (title: string): Chart | undefined =>
  chartsOf({ total, days: [{ day: '2027-03-01', ...total }] }).find((one) => one.title === title);

describe('the charts', () => {
  it('leave out series with nothing in them', () => {
    expect(chart('Tasks')).toMatchObject({
      categories: ['Mar 1'],
      series: [{ label: 'Done', values: [3] }, { values: [1] }],
    });
    expect(chart('Retries')?.series).toEqual([]);
  });

  it('do not pass part of the cost off as the whole', () => {
    expect(chart('Cost')?.summary).toBe('0.50, and 2 unpriced replies');
  });

  it("give each stage's mean, in the pipeline's order", () => {
    expect(chart('Time by stage')).toMatchObject({
      categories: ['Research', 'Write', 'novel'],
      series: [{ values: [3, 20, 5] }],
    });
  });

  it('show every number of rounds up to the highest, and then escalations', () => {
    expect(chart('Rounds to pass review')).toMatchObject({
      summary: '25% at once',
      series: [{ values: [1, 0, 0, 2, 1] }],
    });
  });
});
