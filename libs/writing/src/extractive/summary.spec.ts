import { describe, expect, it } from '@jest/globals';
import { summarise } from './summary.js';

describe('summarise', () => {
  it('gives the first two sentences as plain text', () => {
    expect(
      summarise({
        language: 'en',
        markdown: '# Dam\n\nThe *dam* opened.[E1] It is tall\\![E2] More.[E3]',
      }),
    ).toBe('The dam opened. It is tall!');
    expect(summarise({ language: 'zh', markdown: '大坝建成。[E1]它很高。[E2]' })).toBe(
      '大坝建成。它很高。',
    );
  });

  it('cuts a long sentence between words', () => {
    const summary = summarise({ language: 'en', markdown: `The ${'very '.repeat(60)}tall dam.` });
    expect(summary).toMatch(/ very…$/);
    expect(summary.length).toBeLessThanOrEqual(200);
  });
});
