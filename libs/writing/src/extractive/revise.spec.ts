import { describe, expect, it } from '@jest/globals';
import { assignChanges, reviseSection } from './revise.js';

const dam =
  'The dam opened in 1966.[E1] Salmon climb a ladder.[E2] It has forty steps.[E3]\n\nThe lake supplies three towns.[E4]';
const chinese = '大坝于1966年建成。[E1]工程造价三亿元。[E2]水库供应三个城镇。[E3]';

describe('reviseSection', () => {
  it('removes a sentence, with the one that refers to it', () => {
    expect(reviseSection(dam, 'Please remove the sentence about salmon.')).toBe(
      'The dam opened in 1966.[E1]\n\nThe lake supplies three towns.[E4]',
    );
  });

  it.each(['删掉关于造价的句子', '请把造价那句删掉', '去掉工程造价'])('follows %j', (comment) => {
    expect(reviseSection(chinese, comment)).toBe('大坝于1966年建成。[E1]水库供应三个城镇。[E3]');
  });

  it.each([
    [dam, 'Make it shorter'],
    [chinese, '太长了，精简一下'],
  ])('shortens %j and keeps its opening', (markdown, comment) => {
    expect(reviseSection(markdown, comment).length).toBeLessThan(markdown.length);
    expect(reviseSection(markdown, comment).slice(0, 15)).toBe(markdown.slice(0, 15));
  });

  it('never empties a section', () => {
    expect(reviseSection('Salmon climb.[E1]', 'Remove the part about salmon. Shorter.')).toBe(
      'Salmon climb.[E1]',
    );
  });

  it.each(['Make it funnier', "Don't remove the part about salmon", 'Remove the part about eels'])(
    'changes nothing for %j',
    (comment) => {
      expect(reviseSection(dam, comment)).toBe(dam);
    },
  );
});

describe('assignChanges', () => {
  const sections = [
    { id: 'a', heading: 'History', markdown: dam },
    { id: 'b', heading: 'Visiting', markdown: 'Tours run daily.[E5] Parking is free.[E6]' },
  ];

  it.each([
    ['Shorter, please', ['a', 'b']],
    ['Make Visiting shorter', ['b']],
    ['Delete the sentence about salmon', ['a']],
    ['Make it funnier', []],
  ])('sends %j to %j', (comment, ids) => {
    expect(assignChanges({ comment, sections })).toEqual({ sections: ids });
  });
});
