import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { recite, sentencesOf } from './sentences.js';

const sentences = fc.record({
  text: fc.constantFrom(
    'It cost 4.2 million.',
    'Dr. Lee agreed!',
    'Was it **late**?',
    '港口重开了。',
  ),
  cites: fc.subarray(['E1', 'E2', 'E30']),
  gap: fc.constantFrom(' ', '\n\n', '\n- ', '\n> ', '\n\n2. '),
});
const sections = fc.array(sentences, { minLength: 1, maxLength: 6 }).map((parts) => ({
  parts,
  markdown: parts
    .map(({ text, cites, gap }) => gap + text + cites.map((id) => `[${id}]`).join(''))
    .join(''),
}));

describe('The sentences of a section', () => {
  it('are found in order, each with its own markers', () => {
    const property = fc.property(sections, ({ parts, markdown }) => {
      expect(sentencesOf(markdown)).toMatchObject(
        parts.map(({ text, cites }) => ({ plain: text.replaceAll('*', ''), cites })),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('stay as they are when another is given new citations', () => {
    const property = fc.property(sections, fc.nat(), ({ parts, markdown }, pick) => {
      const index = pick % parts.length;
      const before = sentencesOf(markdown);
      const result = recite(markdown, (_, number) => (number === index + 1 ? ['E9'] : undefined));
      expect(sentencesOf(result)).toMatchObject(
        before.map(({ plain, cites }, at) => ({ plain, cites: at === index ? ['E9'] : cites })),
      );
      expect(result.startsWith(markdown.slice(0, before[index]?.start))).toBe(true);
      expect(result.endsWith(markdown.slice(before[index]?.end))).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
