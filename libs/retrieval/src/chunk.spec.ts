import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { estimateTokens } from '#text';
import { chunk, CHUNK_TOKENS } from './chunk.js';

const textsOf = (markdown: string, pages?: number[]): string[] =>
  chunk(markdown, pages).map(({ start, end }) => markdown.slice(start, end));
const numbered = (count: number, make: (n: number) => string): string[] =>
  Array.from({ length: count }, (_, n) => make(n));

describe('chunk', () => {
  it('starts a chunk at each heading, and names the headings above it', () => {
    const text =
      'Lead.\n\n# Tides\n\n## *Spring*\n\nHigh.\n\nVery high.\n\n## Neap\n\nLow.\n\n# Wind\nGusts.';
    expect(textsOf(text)).toEqual([
      'Lead.',
      '# Tides\n\n## *Spring*\n\nHigh.\n\nVery high.',
      '## Neap\n\nLow.',
      '# Wind\nGusts.',
    ]);
    expect(chunk(text).map(({ heading }) => heading)).toEqual([
      null,
      'Tides > Spring',
      'Tides > Neap',
      'Wind',
    ]);
  });

  it('takes no comment in code for a heading', () => {
    expect(chunk('Run:\n\n```sh\n# first\nls\n```')).toMatchObject([{ heading: null }]);
  });

  it.each([
    ['English', (n: number) => `Dr. Ames measured tide ${n} at 3.5 m. `, /^Dr\. .* m\.$/],
    ['Chinese', (n: number) => `第${n}次测量时，潮位是三米。`, /^第.*。$/],
  ])('cuts a long %s paragraph between sentences', (_, sentence, whole) => {
    const texts = textsOf(numbered(100, sentence).join(''));
    expect(texts.length).toBeGreaterThan(2);
    for (const text of texts) expect(text).toMatch(whole);
  });

  it('cuts a long table between rows, and gives each later part its header', () => {
    const header = '| Year | Output |\n| --- | --- |';
    const text = [header, ...numbered(200, (n) => `| ${1800 + n} | ${n} GWh. Est. |`)].join('\n');
    const [first, ...rest] = chunk(text);
    expect(first).not.toHaveProperty('tableHeader');
    expect(new Set(rest.map(({ tableHeader }) => tableHeader))).toEqual(new Set([header]));
    for (const part of textsOf(text)) expect(part).toMatch(/^\| (Year|\d{4}) [^]*Est\. \|$/);
  });

  it('starts a chunk with the first sentence that starts on a page', () => {
    const text = 'One. Two runs over. Three.\n\nFour.';
    const pages = [0, text.indexOf('over'), text.indexOf('Four')];
    expect(textsOf(text, pages)).toEqual(['One. Two runs over.', 'Three.', 'Four.']);
  });

  it('keeps all of any text, in order, in whole characters and within the size', () => {
    const marks = [
      '# ',
      '\n',
      '\n\n',
      '\r\n',
      '\r',
      '| a | b |\n|-|-|\n',
      '```',
      '- ',
      '> ',
      '[a]: b\n',
      '---\n',
      '\ufeff',
      '\0',
      ' ',
    ];
    const words = ['word ', 'End. ', '潮汐', '。', '😀', 'x', '\u0301', '<div>'];
    const run = fc
      .tuple(fc.constantFrom(...words), fc.nat(900))
      .map(([word, count]) => word.repeat(count));
    const text = fc.array(fc.oneof(fc.constantFrom(...marks, ...words), run), { maxLength: 30 });
    const solid = (some: string): string => some.replace(/\s/g, '');
    fc.assert(
      fc.property(text, fc.array(fc.nat(4000)), (parts, pages) => {
        const texts = textsOf(
          parts.join(''),
          pages.toSorted((a, b) => a - b),
        );
        expect(solid(texts.join(''))).toBe(solid(parts.join('')));
        const isSound = (one: string): boolean =>
          one !== '' && one.isWellFormed() && estimateTokens(one) <= CHUNK_TOKENS;
        expect(texts.filter((one) => !isSound(one))).toEqual([]);
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});
