import { describe, expect, it } from '@jest/globals';
import { mutations } from './mutations.js';
import { scoreChecker } from './score-checker.js';
import { scoreMutations } from './score-mutations.js';

const source = 'The ferry to Visby carried 840 cars in 2021.';
const right = { claim: source, source, supported: true };
const wrong = { claim: source.replace('840', '480'), source, supported: false };

describe('scoreChecker', () => {
  it('weighs both labels equally, set by set', () => {
    const rows = [
      right,
      right,
      right,
      wrong,
      { ...right, supported: false },
      { ...right, set: 'b' },
    ];
    expect(scoreChecker(rows)).toEqual([
      {
        set: 'all',
        claims: 5,
        balancedAccuracy: 0.75,
        precision: 0.75,
        recall: 1,
        doubtfulShare: 0,
      },
      { set: 'b', claims: 1, balancedAccuracy: 1, precision: 1, recall: 1, doubtfulShare: 0 },
    ]);
  });
});

describe('scoreMutations', () => {
  it('changes only the supported claims that pass', () => {
    const rows = [right, wrong, { ...wrong, supported: true }, { ...right, supported: false }];
    expect(scoreMutations(rows, 1)).toEqual(
      ['number', 'date', 'name'].map((kind) => ({ kind, tried: 1, caught: 1 })),
    );
  });

  it('never changes a value to one that the source holds', () => {
    const changed = mutations(source, `${source} It was sold in 2022.`, 'date').flat();
    expect(changed).toContain(source.replace('2021', '2020'));
    expect(changed.join()).not.toMatch(/202[12]/);
  });
});
