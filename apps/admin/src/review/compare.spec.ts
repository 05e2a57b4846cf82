import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import type { Section } from '../article/article';
import { compareArticles, type Piece } from './compare';

function section(id: string, ...sources: string[]): Section {
  let end = -1;
  const sentences = sources.map((source) => ({
    text: source.replace(/\[E\d\]/, ''),
    start: end + 1,
    end: (end += source.length + 1),
  }));
  return { id, heading: id, draft: sources.join(' '), sentences } as Section;
}

const MARKS = { kept: ['', ''], added: ['+', '+'], removed: ['-', '-'] };
const shown = (pieces: readonly Piece[]): string =>
  pieces.map(({ text, change }) => MARKS[change].join(text)).join('');

const changes = (before: Section[], after: Section[]): string[][] =>
  compareArticles({ sections: before }, { sections: after }).map(
    ({ heading, isMoved, sentences }) => [
      shown(heading) + (isMoved ? ' moved' : ''),
      ...sentences.map(({ pieces }) => shown(pieces)),
    ],
  );

describe('What changed in an article', () => {
  const tide = section('a', 'The wall is 3 metres high.[E1]', 'It is grey.');
  const other = section('b', '潮水很高。');

  it('is the changed words of a reworded sentence, and nothing that is as it was', () => {
    const edited = section('a', 'The wall is 4 metres high.[E1]', 'It is grey.');

    expect(changes([tide, other], [edited, other])).toEqual([
      ['a', 'The wall is -3-+4+ metres high.'],
    ]);
    expect(changes([tide, other], [tide, other])).toEqual([]);
  });

  it('includes a sentence whose citation alone is new', () => {
    const recited = section('a', 'The wall is 3 metres high.[E2]', 'It is grey.');

    expect(changes([tide], [recited])).toEqual([['a', 'The wall is 3 metres high.']]);
  });

  it('includes sections that are new, gone or moved', () => {
    expect(changes([other], [section('c', 'New.')])).toEqual([
      ['-b-', '-潮水很高。-'],
      ['+c+', '+New.+'],
    ]);
    expect(changes([tide, other], [other, tide])).toEqual([[expect.stringContaining('moved')]]);
  });

  it('never hides a sentence that the old text did not have', () => {
    const texts = fc.array(
      fc.constantFrom('Up.', 'Down we go.', 'Down we went.', '潮水很高。', '潮水很低。'),
    );
    fc.assert(
      fc.property(texts, texts, (before, after) => {
        const [change] = compareArticles(
          { sections: [section('a', ...before)] },
          { sections: [section('a', ...after)] },
        );
        const listed = change?.sentences.map(({ index }) => index) ?? [];

        expect(
          after.filter((text, index) => !before.includes(text) && !listed.includes(index)),
        ).toEqual([]);
      }),
      { seed: 11 },
    );
  });
});
