import { describe, expect, it } from '@jest/globals';
import { freshness, latest, required, saveArtifact, StaleInput } from '#tasks';
import { saved, started, taskAfter, type Move } from '../../../test/support/task-moves.js';

const [outline, style, section] = [{ key: 'outline' }, { key: 'style' }, { key: 'section' }];
const written = [
  started,
  saved(outline, { title: 'Harbour', parts: 2 }),
  saved(style, 'plain'),
  saved(section, 'The tide', [
    { key: 'outline', revision: 1 },
    { key: 'style', revision: 1, recheck: true },
  ]),
];

describe('An artifact', () => {
  it('is read at its latest revision', () => {
    expect(latest(taskAfter(...written, saved(style, 'grand')), style)).toMatchObject({
      revision: 2,
      content: 'grand',
    });
  });

  it('has to be made when there is none', () => {
    expect(freshness(taskAfter(started), section)).toBe('remake');
    expect(() => required(taskAfter(started), section)).toThrow('The task has no section');
  });

  it.each<[string, string, Move[]]>([
    ['current', 'nothing changed', []],
    ['current', 'an input was made again alike', [saved(outline, { parts: 2, title: 'Harbour' })]],
    [
      'current',
      'an input changed and changed back',
      [saved(style, 'grand'), saved(style, 'plain')],
    ],
    ['recheck', 'only an input to check against changed', [saved(style, 'grand')]],
    ['remake', 'an input changed', [saved(outline, 'other')]],
    ['remake', 'both kinds changed', [saved(outline, 'other'), saved(style, 'grand')]],
  ])('is "%s" when %s', (expected, _, changes) => {
    expect(freshness(taskAfter(...written, ...changes), section)).toBe(expected);
  });

  it('never overwrites a revision that its author has not seen', () => {
    const task = taskAfter(...written, saved(section, "A person's edit"));
    const late = { slot: section, content: 'Late', author: 'agent:write', from: [], replaces: 1 };

    expect(() => saveArtifact(task, late)).toThrow(StaleInput);
  });

  it.each(['outline', 'absent'])(
    'is refused when made from a revision of "%s" that is not the latest',
    (key) => {
      const task = taskAfter(...written, saved(outline, 'other'));

      expect(() => saved(section, 'Late', [{ key, revision: 1 }])(task)).toThrow(StaleInput);
    },
  );
});
