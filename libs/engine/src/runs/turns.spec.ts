import { describe, expect, it } from '@jest/globals';
import { inTurns, takeTurn } from './turns.js';

/** Longer than a turn, however fast the machine. */
const compute = (): unknown => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25);

async function interleaved(
  run: (work: (name: string) => void) => Promise<unknown>,
): Promise<string> {
  let order = '';
  await run((name) => {
    order += name;
    setImmediate(() => (order += '.'));
    compute();
  });
  return order;
}

describe('taking turns', () => {
  it('lets the event loop go round between pieces that all ask at once, and keeps their order', async () => {
    const order = await interleaved((work) =>
      Promise.all(['a', 'b', 'c'].map((name) => takeTurn().then(() => work(name)))),
    );
    expect(order).toBe('a.b.c');
  });

  it('does the same between the items of a list, and gives their results', async () => {
    expect(await interleaved((work) => inTurns('abc', work))).toBe('a.b.c');
    expect(await inTurns([1, 2], (one) => one * 2)).toEqual([2, 4]);
  });
});
