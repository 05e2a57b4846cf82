import { describe, expect, it } from '@jest/globals';
import { fuse } from './fusion.js';

const near = ['a', 'b', 'c'].map((key, rank) => ({ key, score: 0.9 - rank / 10 }));
const orderWith = (key: string, coverage: number): string =>
  fuse([{ key, score: 7, coverage }], near)
    .map((fused) => fused.key)
    .join('');

describe('fusion', () => {
  it('puts a chunk that holds the whole query before one that is only like it', () => {
    expect(orderWith('x', 1)).toBe('xabc');
  });

  it('puts a chunk that shares a stray word after those that are like the query', () => {
    expect(orderWith('x', 0.02)).toBe('abcx');
  });

  it('lifts a chunk that both halves find, and keeps both of its scores', () => {
    expect(fuse([{ key: 'b', score: 7, coverage: 0.2 }], near)[0]).toMatchObject({
      key: 'b',
      lexical: 7,
      dense: 0.8,
    });
  });
});
