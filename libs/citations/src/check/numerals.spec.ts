import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import Nzh from 'nzh';
import { readNumerals } from './numerals.js';

const values = (text: string): number[] => readNumerals(text).map(({ value }) => value);

describe('readNumerals', () => {
  it.each(
    Object.entries({
      'two hundred and forty-one thousand': [241_000],
      'half a million': [500_000],
      'seventeen or sixty': [17, 60],
      '$3.5bn and 4m of rope': [3.5e9, 4],
      '1亿2000万': [1.2e8],
      两亿三千万: [2.3e8],
      三万五: [35_000],
      一点五亿: [1.5e8],
      五千克: [5],
      '1,2,3': [1, 2, 3],
      'someone often': [],
    }),
  )('reads %s', (text, expected) => {
    expect(values(text)).toEqual(expected);
  });

  it('reads a whole number however it is spelled', () => {
    const property = fc.property(fc.nat(999_999_999), (value) => {
      for (const text of [`${value}`, value.toLocaleString('en'), Nzh.cn.encodeS(value)])
        expect(values(text)).toEqual([value]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
