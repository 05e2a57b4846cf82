import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import type { Paragraph } from 'mdast';
import { blocksOf, cardsIn, runsOf, type Inline, type Range } from './runs';

const textOf = (content: readonly Inline[]): string =>
  content
    .map((one) => ('children' in one ? `<${textOf(one.children)}>` : 'text' in one ? one.text : ''))
    .join('');

function cut(draft: string, sentences: readonly Range[]): [number | null, string][] {
  const [paragraph] = blocksOf(draft) as [Paragraph];
  return runsOf(draft, paragraph.children, sentences).map((run) => [
    run.sentence,
    textOf(run.content),
  ]);
}

const within = (draft: string, ...texts: string[]): Range[] =>
  texts.map((text) => ({ start: draft.indexOf(text), end: draft.indexOf(text) + text.length }));

describe('Cutting a draft into sentences', () => {
  it('drops markers and undoes escapes, but keeps an escaped marker', () => {
    const draft = String.raw`It rose \[E9\] &amp; fell [E1][E2]. 它下降了。[E3]`;

    expect(cut(draft, within(draft, draft.slice(0, 35), '它下降了。[E3]'))).toEqual([
      [0, 'It rose [E9] & fell.'],
      [null, ' '],
      [1, '它下降了。'],
    ]);
    expect(cardsIn(draft)).toEqual(['E1', 'E2', 'E3']);
  });

  it('keeps emphasis that runs across two sentences', () => {
    const draft = 'A **b. C** d.';

    expect(cut(draft, within(draft, 'A **b.', 'C** d.'))).toEqual([
      [0, 'A <b.>'],
      [null, '< >'],
      [1, '<C> d.'],
    ]);
  });

  it('shows a link, an image and HTML as the text that they are', () => {
    const draft = 'See ![x](http://example.test/a.png), [y](javascript:1) and <b onclick="z">.';

    expect(cut(draft, within(draft, draft))).toEqual([[0, draft]]);
  });

  it('loses no word, wherever the sentences end', () => {
    const words = fc.array(fc.constantFrom('tide', '潮汐', '**high**', '*low*', '3.5%'), {
      minLength: 1,
    });
    const bare = (runs: [number | null, string][]): string =>
      runs.flatMap(([, text]) => text.replace(/[<>]/g, '')).join('');
    fc.assert(
      fc.property(words, fc.array(fc.nat(60)), (all, cuts) => {
        const draft = all.join(' ');
        const edges = cuts.toSorted((a, b) => a - b);
        const sentences = edges.slice(1).map((end, at) => ({ start: edges[at] ?? 0, end }));

        expect(bare(cut(draft, sentences))).toBe(draft.replaceAll('*', ''));
      }),
      { seed: 5 },
    );
  });
});
