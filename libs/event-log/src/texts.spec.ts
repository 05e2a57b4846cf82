import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { longText } from '../../../test/support/storage/notes.js';
import { needsUnpacking, pack, TextIndex, unpack } from './texts.js';

const RUNS = { seed: 20_260_301, numRuns: 300 };
const TEXTS = ['harbour', '港口', 'tide'].map(longText);

const key = fc.oneof(
  fc.constantFrom('$text', '$$text', '$', '__proto__', 'seq', '1', '0'),
  fc.string(),
);
const { value } = fc.letrec<{ value: unknown }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...TEXTS),
    fc.constantFrom(null, true, '\0', '\ud800', '"$text'),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.string({ unit: 'binary' }),
    fc.array(tie('value'), { maxLength: 4 }),
    fc
      .array(fc.tuple(key, tie('value')), { maxLength: 4 })
      .map((pairs) => Object.fromEntries(pairs)),
  ),
}));
const stream = fc.array(value, { maxLength: 8 });

function store(payloads: unknown[]): string[] {
  const index = new TextIndex();
  return payloads.map((payload, i) => JSON.stringify(pack(payload, i + 1, index)));
}

describe('Packing a stream', () => {
  it('is undone by unpacking', () => {
    fc.assert(
      fc.property(stream, (payloads) => {
        const index = new TextIndex();
        const read = store(payloads).map((stored, i) => unpack(JSON.parse(stored), i + 1, index));
        expect(JSON.stringify(read)).toBe(JSON.stringify(payloads));
      }),
      RUNS,
    );
  });

  it('stores each long text exactly once', () => {
    fc.assert(
      fc.property(stream, fc.constantFrom(...TEXTS), (payloads, text) => {
        const copies = store(payloads).join().split(text).length - 1;
        expect(copies).toBe(JSON.stringify(payloads).includes(text) ? 1 : 0);
      }),
      RUNS,
    );
  });

  it('marks every payload that it changed as needing unpacking', () => {
    fc.assert(
      fc.property(stream, (payloads) => {
        const changed = store(payloads).filter(
          (stored, i) => stored !== JSON.stringify(payloads[i]),
        );
        expect(changed.filter((stored) => !needsUnpacking(stored))).toEqual([]);
      }),
      RUNS,
    );
  });
});
