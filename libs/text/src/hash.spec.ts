import { describe, expect, it } from '@jest/globals';
import { hashText, hashValue } from './hash.js';

describe('hashText', () => {
  it('is the start of SHA-256, which stored hashes rely on', () => {
    expect(hashText('abc')).toBe('ungWv48Bz-pBQUDeXa4iI7');
  });

  it('tells lone surrogates from each other and from U+FFFD', () => {
    expect(new Set(['\ud800', '\ud801', '\ufffd'].map(hashText)).size).toBe(3);
  });
});

describe('hashValue', () => {
  it('ignores the order of keys, and keys that JSON would leave out', () => {
    expect(hashValue({ a: 1, b: { c: 2, d: 3 } })).toBe(
      hashValue({ b: { d: 3, c: 2 }, a: 1, e: undefined }),
    );
  });

  it('tells apart values that look alike', () => {
    const values = [
      1,
      '1',
      [1],
      ['a,b'],
      ['a', 'b'],
      ['b', 'a'],
      null,
      'null',
      {},
      [],
      { a: null },
    ];
    expect(new Set(values.map(hashValue)).size).toBe(values.length);
  });
});
