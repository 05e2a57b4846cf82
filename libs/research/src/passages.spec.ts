import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { pageAt } from '#documents';
import { passagesOf } from './passages.js';

const words = Array.from({ length: 900 }, (_, index) => `w${1000 + index} `);
const text = words.join('');
const offset = fc.nat(words.length).map((index) => index * 6);

describe('the passages of a long document', () => {
  it('hold each word once, in order, and on its true page', () => {
    const spans = fc.array(fc.tuple(offset, fc.integer({ min: 1, max: 60 })), { maxLength: 6 });
    fc.assert(
      fc.property(fc.array(offset), spans, (breaks, given) => {
        const pages = [0, ...breaks.sort((a, b) => a - b)];
        const chosen = given.map(([start, n]) => ({ start, end: start + n * 6, heading: 'Tides' }));
        const source = passagesOf({ text, pages }, chosen);
        const expected = words.flatMap((word, index) =>
          chosen.some(({ start, end }) => start <= index * 6 && index * 6 < end)
            ? [[word, pageAt(pages, index * 6)]]
            : [],
        );
        const found = [...source.text.matchAll(/w\d+ /g)];
        expect(found.map(({ 0: word, index }) => [word, pageAt(source.pages, index)])).toEqual(
          expected,
        );
      }),
      { seed: 6, numRuns: 60 },
    );
  });

  it("put rows from the middle of a table under its heading and the table's header", () => {
    const header = '| Year | Cost |\n| --- | --- |\n';
    const whole = `${text}\n\n${header}| 2020 | 12 |\n| 2021 | 30 |`;
    const span = { start: whole.indexOf('| 2021'), end: whole.length, heading: 'Costs' };
    expect(passagesOf({ text: whole, pages: null }, [span])).toEqual({
      text: `## Costs\n\n${header}| 2021 | 30 |`,
    });
  });
});
