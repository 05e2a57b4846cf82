import { describe, expect, it } from '@jest/globals';
import { detectLanguage, measure } from './language.js';

describe('detectLanguage', () => {
  it.each([
    ['介绍 Amazon Web Services Elastic Kubernetes Service', 'zh'],
    ['写一篇关于 The Lord of the Rings 的文章', 'zh'],
    ['pandas groupby 教程', 'zh'],
    ['Write about 阿里巴巴集团', 'en'],
    ['Summarise 红楼梦', 'en'],
    ['The history of 中华人民共和国', 'en'],
    ['', 'en'],
  ])('takes %j for %s', (text, language) => {
    expect(detectLanguage(text)).toBe(language);
  });
});

describe('measure', () => {
  it('counts words, but not dashes or markers', () => {
    expect(measure('A well-kept dam — built in 1966. [E3]', 'en')).toBe(6);
  });

  it('counts characters, not code units', () => {
    expect(measure('𠮷野 家。[E12]', 'zh')).toBe(4);
  });
});
