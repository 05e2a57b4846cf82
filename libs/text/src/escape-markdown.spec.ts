import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { escapeMarkdown } from './escape-markdown.js';

const markdown = new MarkdownIt({ html: true });
const pieces = [
  ...'\\`*_~[]()<>!#+-=|&;:."1a中 \n'.split(''),
  ' ',
  '&amp;',
  '&#35;',
  '<b>',
  '1. ',
  '---',
  'http://a.b',
];
const texts = fc
  .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 12 })
  .map((parts) => parts.join(''))
  .filter((text) => text.trim() !== '');

describe('escapeMarkdown', () => {
  it.each([
    ['', '<p>', '</p>\n'],
    ['## ', '<h2>', '</h2>\n'],
    ['- ', '<ul>\n<li>', '</li>\n</ul>\n'],
  ])('keeps any text as text after %j', (prefix, open, close) => {
    const property = fc.property(texts, (text) => {
      const shown = markdown.utils.escapeHtml(text.replace(/\s+/g, ' ').trim());
      expect(markdown.render(prefix + escapeMarkdown(text))).toBe(open + shown + close);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  it('makes no link or image with a marker beside it', () => {
    expect(markdown.renderInline(`${escapeMarkdown('Go!')}[E1]${escapeMarkdown('(now)')}`)).toBe(
      'Go![E1](now)',
    );
  });

  it.each([
    'R&D cost $3.5m (up 4%) - see file_name.',
    '2 * 3 < 7 in C#',
    '-5 degrees in C:\\Users',
    '1966 was wet.',
  ])('leaves %j alone', (text) => {
    expect(escapeMarkdown(text)).toBe(text);
  });
});
