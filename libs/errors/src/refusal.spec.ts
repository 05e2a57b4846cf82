import { describe, expect, it } from '@jest/globals';
import { z } from 'zod';
import { describeIssues, parseOrRefuse } from '#errors';

describe('parseOrRefuse', () => {
  const schema = z.strictObject({ sources: z.array(z.object({ title: z.string().trim() })) });

  it('returns the parsed value', () => {
    expect(parseOrRefuse(schema, { sources: [{ title: ' a ' }] })).toEqual({
      sources: [{ title: 'a' }],
    });
  });

  it('refuses as invalid, naming each wrong field', () => {
    expect(() => parseOrRefuse(schema, { sources: [{ title: 1 }], extra: 1 })).toThrow(
      expect.objectContaining({
        kind: 'invalid',
        message: expect.stringMatching(/^sources\.0\.title: .+; .*"extra"/),
      }),
    );
  });
});

describe('describeIssues', () => {
  it('reads paths of keys and of segments', () => {
    expect(
      describeIssues([{ path: [{ key: 'a' }, 0], message: 'wrong' }, { message: 'odd' }]),
    ).toBe('a.0: wrong; odd');
  });

  it('counts the issues past the tenth', () => {
    const issues = Array.from({ length: 25 }, () => ({ message: 'wrong' }));
    expect(describeIssues(issues)).toBe(`${'wrong; '.repeat(10)}and 15 more`);
  });

  it('cuts a long issue without leaving half a character', () => {
    const line = describeIssues([{ message: `x${'😀'.repeat(1000)}` }]);
    expect([line.length, line.isWellFormed()]).toEqual([300, true]);
  });
});
