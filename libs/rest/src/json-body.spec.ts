import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { parseJsonBody } from './json-body.js';

const parse = (text: string): unknown => parseJsonBody(Buffer.from(text));
const inside = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null ? Object.values(value) : [];
const valuesIn = (value: unknown): number =>
  inside(value).reduce<number>((sum, one) => sum + valuesIn(one), 1);

describe('a JSON body', () => {
  it('may hold 500,000 values, whatever its strings and spacing are', () => {
    const tricky = fc.constantFrom<unknown>('[{,', '\\', '\\",', {}, [[]]);
    const holds = fc.property(
      fc.array(fc.oneof(fc.jsonValue(), tricky), { minLength: 3 }),
      (value) => {
        const body = (values: number): string =>
          `[${JSON.stringify(value, null, 1)}${',0'.repeat(values - valuesIn(value) - 1)}]`;
        expect(() => parse(body(500_000))).not.toThrow();
        expect(() => parse(body(500_001))).toThrow('limit of 500,000 values');
      },
    );
    fc.assert(holds, { seed: 1, numRuns: 8 });
  });

  it('may be 100 levels deep', () => {
    const nested = (levels: number): string => '['.repeat(levels) + ']'.repeat(levels);
    expect(JSON.stringify(parse(nested(100)))).toBe(nested(100));
    expect(() => parse(nested(101))).toThrow('limit of 100 levels');
  });
});
