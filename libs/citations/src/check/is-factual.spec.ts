import { describe, expect, it } from '@jest/globals';
import { isFactual } from './is-factual.js';

describe('isFactual', () => {
  it.each([
    'Tidal turbines need less upkeep than wind turbines.',
    'Share prices fell after the announcement.',
    'In short, sales rose 40%.',
    '这座桥由当地政府出资修建。',
    '总之，销量增长了三成。',
  ])('expects a citation for: %s', (sentence) => {
    expect(isFactual(sentence)).toBe(true);
  });

  it.each([
    'So why did sales rise 40%?',
    'Here are 3 ways to begin.',
    'The reasons are these:',
    "Let's look at the costs.",
    'Subscribe for more stories like this.',
    'Not quite.',
    '接下来，我们看看成本。',
    '欢迎在评论区留言。',
    '这意味着什么？',
    '',
  ])('expects none for: %s', (sentence) => {
    expect(isFactual(sentence)).toBe(false);
  });
});
