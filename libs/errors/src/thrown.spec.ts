import { runInNewContext } from 'node:vm';
import { describe, expect, it } from '@jest/globals';
import { codeOf, messageOf } from '#errors';

describe('Reading what was thrown', () => {
  it.each<[string, unknown, string, string | undefined]>([
    ['an error', Object.assign(new Error('No'), { code: 'E_NO' }), 'No', 'E_NO'],
    ["another realm's error", runInNewContext('new Error("No")'), 'No', undefined],
    [
      'an error with only a code',
      Object.assign(new AggregateError([]), { code: 'E_NO' }),
      'E_NO',
      'E_NO',
    ],
    ['a numeric code', { message: 'No', code: 20 }, 'No', undefined],
    ['a string', 'No', 'No', undefined],
    ['null', null, 'null', undefined],
  ])('copes with %s', (_, thrown, message, code) => {
    expect([messageOf(thrown), codeOf(thrown)]).toEqual([message, code]);
  });
});
