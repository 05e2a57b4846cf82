import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { readSentences } from './read-sentences.js';

const texts = (source: string): string[] => readSentences(source).map(({ text }) => text);
const quotes = (source: string): string[] =>
  readSentences(source).map(({ start, end }) => source.slice(start, end));
const places = (source: string): unknown[] =>
  readSentences(source).map(({ heading, paragraph }) => [heading, paragraph]);

describe('readSentences', () => {
  it('gives clean text and a verbatim quote', () => {
    const source =
      '> **The dam** [opened](http://a.b/c.d "No. Yes") in\r\n> 1966.[12] ![A. B](x.png) It is <b>tall</b> &amp; `wide`.[^n]';
    expect(texts(source)).toEqual(['The dam opened in 1966.', 'It is tall & wide.']);
    expect(quotes(source)).toEqual([
      '**The dam** [opened](http://a.b/c.d "No. Yes") in\r\n> 1966.',
      'It is <b>tall</b> &amp; `wide`.',
    ]);
  });

  it('reads through terminal escapes and control characters, and still finds each span', () => {
    const link = '\x1b]8;;http://a.b\x07wide\x1b]8;;\x07';
    const source = `\x1b[1m# Dam\x1b[0m\n\nIt \x1b[31mopened\x1b[0m.\x1b[K It is\f${link}\b, \u202e12 m.`;
    expect(texts(source)).toEqual(['It opened.', 'It is wide, 12 m.']);
    expect(quotes(source)).toEqual(['It \x1b[31mopened\x1b[0m.', `It is\f${link}\b, \u202e12 m.`]);
    expect(places(source)[0]).toEqual(['Dam', 1]);
  });

  it('reads emphasis that spans sentences, and Chinese bold', () => {
    expect(texts('*One ends. Two ends.* Three.')).toEqual(['One ends.', 'Two ends.', 'Three.']);
    expect(texts('**注意：**水很深。**别下水。**岸上有人。')).toEqual([
      '注意：水很深。',
      '别下水。',
      '岸上有人。',
    ]);
  });

  it('keeps brackets that are not footnote marks', () => {
    expect(texts('Read `rows[0]` and rows[i] in the [2019] report.')).toEqual([
      'Read rows[0] and rows[i] in the [2019] report.',
    ]);
  });

  it('reads a footnote that states something, and not one that gives a reference', () => {
    const source =
      'Sales rose.[^1]\n\n[^1]: The figure is not audited.\n\n[^2]: Lee, Tides (2019).\n\n[^3]: 数据未经审计。';
    expect(
      readSentences(source)
        .map(({ start, end }) => source.slice(start, end))
        .slice(1),
    ).toEqual(['The figure is not audited.', '数据未经审计。']);
  });

  it('skips front matter, code, comments and definitions', () => {
    const source =
      '\ufeff---\ntitle: No.\n---\nOne.\n\n```\nNo.\n```\n\n    run(1);\n\n<!-- No. -->\n\n[^1]: Ibid., p. 4.\n\n[a]: http://a.b\n\n[Two][a].';
    expect(texts(source)).toEqual(['One.', 'Two.']);
  });

  it.each(['\r\n', '\r'])('skips front matter whose lines end in %j', (end) => {
    expect(texts(['---', 'title: No.', '---', 'One.'].join(end))).toEqual(['One.']);
  });

  it('reads raw HTML', () => {
    const source =
      '<div><h2>Dams</h2><p>One ends.</p><script>no.x()</script><p>Two\nends.</p></div>';
    expect(quotes(source)).toEqual(['One ends.', 'Two\nends.']);
    expect(places(source)).toEqual([
      ['Dams', 1],
      ['Dams', 2],
    ]);
  });

  it('counts a list as one block', () => {
    expect(places('Intro.\n\n# The *dam*\n\n- One\n- Two\n\nEnd.')).toEqual([
      [null, 0],
      ['The dam', 2],
      ['The dam', 2],
      ['The dam', 3],
    ]);
  });

  it('turns rows into sentences', () => {
    const source = '| Dam | Built | Note |\n|---|---|---|\n| **Ard** | 1966 | |';
    expect(texts(source)).toEqual(['Dam: Ard; Built: 1966.']);
    expect(quotes(source)).toEqual(['| **Ard** | 1966 | |']);
    expect(texts('|名称|年份|\n|-|-|\n|大坝|1966|')).toEqual(['名称：大坝；年份：1966。']);
  });

  it('joins wrapped Chinese without a space, and parts paragraphs typed one to a line', () => {
    expect(texts('图书馆位于县城南边的\n运河旁。')).toEqual(['图书馆位于县城南边的运河旁。']);
    expect(
      places('历史沿革\n\u3000\u3000图书馆建于一九五八年。它很大。\n\u3000\u3000后来改建了。'),
    ).toEqual([
      ['历史沿革', 1],
      ['历史沿革', 1],
      ['历史沿革', 2],
    ]);
  });

  it('parts long English lines, even if one lacks its stop', () => {
    const line = `The tide ${'rises and falls '.repeat(20)}daily`;
    expect(readSentences(`${line}.\n${line}\n${line}.`).map(({ paragraph }) => paragraph)).toEqual([
      0, 1, 2,
    ]);
  });

  it('reads indented paragraphs as prose', () => {
    const source = '    The dam was opened by Dr.\nAmes in the spring of 1966.\n    It is tall.';
    expect(texts(source)).toEqual([
      'The dam was opened by Dr. Ames in the spring of 1966.',
      'It is tall.',
    ]);
    expect(places(source)).toEqual([
      [null, 0],
      [null, 1],
    ]);
  });

  it('cuts a run-on at a pause, and never inside a character', () => {
    expect(
      texts('and the tide rose, '.repeat(100)).every(
        (text) => text.endsWith(',') && text.length <= 600,
      ),
    ).toBe(true);
    const source = `一${'𠮷'.repeat(1000)}`;
    expect(quotes(source).join('')).toBe(source);
    expect(quotes(source).every((quote) => quote.isWellFormed() && quote.length <= 600)).toBe(true);
  });

  const pieces = [
    'Tide',
    'rose',
    '𠮷',
    '水',
    '. ',
    '。',
    ' ',
    '\n',
    '\n\n',
    '\n- ',
    '\n> ',
    '\n# ',
    '\t',
    '**',
    '`',
    '[',
    '](x)',
    '[1]',
    '<p>',
    '&lt;',
    '\\',
    '|',
    '\n|-|-|\n',
  ];
  const sources = fc
    .array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' })
    .map((parts) => parts.join(''));

  it('gives ordered spans that hold the words of their text', () => {
    const property = fc.property(sources, (source) => {
      let floor = 0;
      for (const { start, end, text } of readSentences(source)) {
        const quote = source.slice(start, end);
        expect(start).toBeGreaterThanOrEqual(floor);
        expect(quote.isWellFormed()).toBe(true);
        // A row's text also has words from the table's header.
        const words = source.includes('|-|') ? [] : (text.match(/Tide|rose|𠮷|水/gu) ?? []);
        expect(quote).toMatch(new RegExp(words.join('[^]*') || '.', 'u'));
        floor = end;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it('reads the same from a file saved on Windows', () => {
    const property = fc.property(sources, (source) => {
      expect(texts(`\ufeff${source.replaceAll('\n', '\r\n')}`)).toEqual(texts(source));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
