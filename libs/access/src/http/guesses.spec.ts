import { describe, expect, it } from '@jest/globals';
import { Guesses, type Guesser } from './guesses.js';

/** How many of 200 guesses get checked. */
async function checked(
  guesses: Guesses,
  by: (n: number) => Partial<Guesser>,
  right = false,
): Promise<number> {
  let count = 0;
  for (let n = 0; n < 200; n++) {
    const guesser = { username: 'mei', address: '192.0.2.1', device: undefined, ...by(n) };
    await guesses.check(guesser, async () => (count++, right)).catch(() => undefined);
  }
  return count;
}

describe('wrong passwords', () => {
  it.each<[string, (n: number) => Partial<Guesser>, number]>([
    ['one account from one address', () => ({}), 10],
    ['one account from one IPv6 network', (n) => ({ address: `2001:db8::${n}` }), 10],
    ['one account from many addresses', (n) => ({ address: `::ffff:192.0.2.${n}` }), 30],
    ['many accounts from one address', (n) => ({ username: `user${n}` }), 100],
    ['a known browser', (n) => ({ device: 'hers', address: `192.0.2.${n}` }), 10],
  ])('are limited for %s', async (_, by, limit) => {
    expect(await checked(new Guesses(), by)).toBe(limit);
  });

  it('are all that counts: neither right ones nor refused ones do', async () => {
    const guesses = new Guesses();
    expect(await checked(guesses, () => ({}), true)).toBe(200);
    await checked(guesses, () => ({}));
    expect(await checked(guesses, (n) => ({ address: `198.51.100.${n}` }))).toBe(20);
    expect(await checked(guesses, () => ({ device: 'hers' }), true)).toBe(200);
  });
});
