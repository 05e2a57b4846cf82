import { describe, expect, it } from '@jest/globals';
import { readSubject } from './subject.js';

describe('readSubject', () => {
  it.each([
    [
      'Write a 600-word blog post about tidal power, focusing on cost. Keep it friendly.',
      'tidal power',
    ],
    ['Please write an article about the dam for local residents', 'the dam'],
    ['Write a blog post. It should cover tidal power.', 'tidal power'],
    ['Explain to a general audience how tides work', 'how tides work'],
    ['Give me an overview of my notes on the launch', 'the launch'],
    ['Cover crops in Ohio', 'Cover crops in Ohio'],
    ['Summarise these notes', ''],
    ['Turn the attached files into a short article', ''],
    ['请根据这些材料，写一篇800字左右的文章，介绍流动图书车，语气轻松。', '流动图书车'],
    ['帮我写一篇关于 Kubernetes 的科普文章', 'Kubernetes'],
    ['以乡村阅读为主题写一篇文章', '乡村阅读'],
    ['总结一下这些材料', ''],
    ['写一篇文章，语气轻松', ''],
  ])('finds in %j the subject %j', (brief, phrase) => {
    expect(readSubject(brief).phrase).toBe(phrase);
  });
});
