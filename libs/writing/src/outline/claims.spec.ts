import { describe, expect, it } from '@jest/globals';
import type { Card } from '../evidence.js';
import { settleClaims } from './claims.js';

const topics = ['The wall broke.', 'Ferries returned.', 'Gulls nest here.'].map((text, index) => ({
  preview: text,
  cards: [{ id: `E${index + 1}`, text } as Card],
}));

const settled = (...claims: [string, number[]][]): Record<string, string[]> =>
  Object.fromEntries(
    settleClaims(
      claims.map(([heading, material]) => ({ heading, material, keyPoints: [] })),
      topics,
    ).map(({ heading, cards }) => [heading, cards.map(({ id }) => id)]),
  );

describe('settleClaims', () => {
  it('keeps what is not contested, in the order asked for', () => {
    expect(settled(['Ferries', [3, 1]], ['Wall', [2]])).toEqual({
      Ferries: ['E3', 'E1'],
      Wall: ['E2'],
    });
  });

  it('gives a contested topic to the section that it is like, or else to the emptiest', () => {
    const all = [1, 2, 3];
    expect(settled(['Ferries', all], ['Wall', all], ['Besides', all])).toEqual({
      Ferries: ['E2'],
      Wall: ['E1'],
      Besides: ['E3'],
    });
  });

  it('makes one section of two under the same heading', () => {
    expect(settled(['Wall', [1]], ['wall', [3]])).toEqual({ Wall: ['E1', 'E3'] });
  });

  it('drops a section that is left with nothing', () => {
    expect(settled(['Wall', [1]], ['Besides', [1]])).toEqual({ Wall: ['E1'] });
  });
});
