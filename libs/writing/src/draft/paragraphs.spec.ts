import { describe, expect, it } from '@jest/globals';
import { inShortParagraphs } from './paragraphs.js';

describe('inShortParagraphs', () => {
  it('breaks after the markers of the last sentence that fits', () => {
    expect(inShortParagraphs('It rained.[E1] It froze.[E2] It thawed.[E3]', 4, 'en')).toBe(
      'It rained.[E1] It froze.[E2]\n\nIt thawed.[E3]',
    );
    expect(inShortParagraphs('下雨了。[E1]结冰了。[E2]', 5, 'zh')).toBe(
      '下雨了。[E1]\n\n结冰了。[E2]',
    );
  });

  it.each([
    'One sentence that is far too long.',
    '- It rained. It froze.',
    '**It rained. It froze.**',
    'She said, “It rained. It froze.”',
    'It rained. # It froze.',
  ])('leaves %j whole', (text) => {
    expect(inShortParagraphs(text, 2, 'en')).toBe(text);
  });
});
