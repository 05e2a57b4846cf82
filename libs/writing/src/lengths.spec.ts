import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { shareOut } from './lengths.js';

describe('Sharing out a length', () => {
  it('follows the weights, and passes on what one section cannot take', () => {
    expect(shareOut(600, [1, 2, 3], Infinity)).toEqual([100, 200, 300]);
    expect(shareOut(600, [1, 1, 10], 300)).toEqual([150, 150, 300]);
  });

  it('gives each a share within the limit, and together as much as they can take', () => {
    const weights = fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 1, maxLength: 12 });
    const sizes = fc.integer({ min: 20, max: 5000 });
    const property = fc.property(sizes, weights, sizes, (total, own, most) => {
      const shares = shareOut(total, own, most);
      expect(shares.filter((share) => share >= 1 && share <= most)).toHaveLength(own.length);
      const over = shares.reduce((a, b) => a + b) - Math.min(total, most * own.length);
      expect(over).toBeGreaterThanOrEqual(0);
      expect(over).toBeLessThan(own.length);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
