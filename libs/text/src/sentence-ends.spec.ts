import { describe, expect, it } from '@jest/globals';
import { splitSentences } from './sentence-ends.js';

describe('splitSentences', () => {
  it.each([
    [['Dr. Ames met Mary J. Cole at the U.S. Mint.', 'It cost $3.5 million.']],
    [['Most were sold in the U.S.', 'The rest went abroad, e.g. France.']],
    [['She said "Stop."', '(Nobody did.)', '"Why?" he asked.']],
    [['See Fig. 2 and example.com for more.', 'iPhones work too.']],
    [['the pump failed on monday.', 'we replaced it.']],
    [
      [
        'It opened.[E3]',
        'It shut [E4].',
        'It fell. [E3][E7]',
        'eels left the U.S.[E1]',
        'Cod came.',
      ],
    ],
  ])('splits English into %j', (sentences) => {
    expect(splitSentences(sentences.join(' '))).toEqual(sentences);
  });

  it.each([
    [['他说：“开馆了。”', '真的吗？！', '增长了3.5倍。']],
    [['大坝建成。[E3][E7]', '水位上升[E4]。', '《你好！》出版了。']],
    [['他说"好。"', '大家走了。', '"再见"是最后一句。']],
  ])('splits Chinese into %j', (sentences) => {
    expect(splitSentences(sentences.join(''))).toEqual(sentences);
  });
});
