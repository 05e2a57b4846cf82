import { describe, expect, it } from '@jest/globals';
import { cutToLength, withoutEchoes, withTrailingMarkers } from './tidy-reply.js';

describe('withTrailingMarkers', () => {
  it.each([
    ['[E1] It opened.\n[E2] It closed.', 'It opened.[E1]\nIt closed.[E2]'],
    ['[E1] It opened. [E2] [E3] It closed.', 'It opened.[E1] It closed.[E2][E3]'],
    ['- [E1] 大坝建成。', '- 大坝建成。[E1]'],
    ['It opened (E1). 大坝建成。【E2】', 'It opened [E1]. 大坝建成。[E2]'],
    ['It opened.[E1] It closed.[E2]', 'It opened.[E1] It closed.[E2]'],
  ])('reads %j', (reply, expected) => {
    expect(withTrailingMarkers(reply)).toBe(expected);
  });
});

describe('withoutEchoes', () => {
  it('unwraps a reply in quotes, but not a quotation that cites its card', () => {
    expect(withoutEchoes('"It opened. It closed."', [])).toBe('It opened. It closed.');
    expect(withoutEchoes('"It opened."[E1]', [])).toBe('"It opened."[E1]');
  });

  it('drops tags, the heading and repeated lines, and keeps paragraphs apart', () => {
    const reply =
      '<section>**Costs**\n[E1] It cost much.\n\nIt paid.[E2]\n[E3] It cost much.</section>';
    expect(withoutEchoes(reply, ['Costs'])).toBe('[E1] It cost much.\n\nIt paid.[E2]');
  });
});

describe('cutToLength', () => {
  const text = 'One two three four.[E1] Five six seven eight.[E2]\n\nNine ten eleven twelve.[E3]';

  it.each([
    [1, 'One two three four.[E1]'],
    [9, 'One two three four.[E1] Five six seven eight.[E2]'],
    [11, text],
  ])('keeps whole sentences for %i words', (length, expected) => {
    expect(cutToLength(text, length, 'en')).toBe(expected);
  });
});
