import { describe, expect, it } from '@jest/globals';
import { readYaml } from './yaml.js';

describe('YAML', () => {
  it('may repeat a part by an alias', () => {
    expect(readYaml('{ a: &a [1], b: *a }', 'It')).toEqual({ a: [1], b: [1] });
  });

  it.each([
    ['hold themselves', '&a [*a]'],
    [
      'double forty times',
      `[&a0 [a]${Array.from({ length: 40 }, (_, at) => `, &a${at + 1} [*a${at}, *a${at}]`).join('')}]`,
    ],
  ])('is refused if its aliases %s', (_, text) => {
    expect(() => readYaml(text, 'It')).toThrow('It has aliases that unfold to more than the limit');
  });

  it('is refused unread if it has too many items', () => {
    expect(() => readYaml(`[${','.repeat(1_000_000)}`, 'It')).toThrow('limit of 1,000,000');
  });
});
