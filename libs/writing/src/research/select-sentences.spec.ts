import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { readSentences } from '#text';
import { selectSentences, type ReadSource } from './select-sentences.js';

const source = (id: string, text: string): ReadSource => ({
  id,
  title: id,
  text,
  sentences: readSentences(text),
});
const select = (query: string, sources: ReadSource[], most: number): string[] =>
  selectSentences([query], sources, most).map(({ text }) => text);
const numbered = (word: string, gap: string): string =>
  Array.from({ length: 50 }, (_, index) => `The ${word} is number ${index + 100}.`).join(gap);

describe('selectSentences', () => {
  it('prefers matches in the text, the heading or the title, and keeps source order', () => {
    const sources = [
      source('a', 'Ferries run.\n\nSeals dive.\n\n# Seals\n\nPups swim.'),
      source('seals', 'Bulls roar.'),
    ];
    expect(select('seals', sources, 35)).toEqual(['Seals dive.', 'Pups swim.', 'Bulls roar.']);
  });

  it('drops exact duplicates', () => {
    expect(select('', [source('a', 'One ends. One ends.'), source('b', 'One ends.')], 999)).toEqual(
      ['One ends.'],
    );
  });

  it('shares what is left between the sources', () => {
    const texts = select(
      '潮汐',
      [source('a', numbered('cod', '\n\n')), source('b', numbered('eel', '\n\n'))],
      220,
    );
    expect(
      ['cod', 'eel'].map((word) => texts.filter((text) => text.includes(word)).length),
    ).toEqual([5, 5]);
  });

  it('leaves room beside a huge paragraph that matches better', () => {
    const other = 'Boats from the northern harbour sometimes land cod in winter.';
    expect(select('cod', [source('a', numbered('cod', ' ')), source('b', other)], 600)).toContain(
      other,
    );
  });

  it('stays within the budget and quotes verbatim', () => {
    const property = fc.property(
      fc.array(fc.lorem({ mode: 'sentences', maxCount: 6 })),
      fc.nat(800),
      (paragraphs, most) => {
        const text = paragraphs.join('\n\n');
        const excerpts = selectSentences(['lorem'], [source('a', text)], most);
        expect(excerpts.map((excerpt) => excerpt.text).join('').length).toBeLessThanOrEqual(most);
        expect(excerpts.every(({ start, quote }) => text.startsWith(quote, start))).toBe(true);
      },
    );
    fc.assert(property, { seed: 1 });
  });
});
