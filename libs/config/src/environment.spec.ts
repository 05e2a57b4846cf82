import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { readEnvironment } from '#config';
import { temporaryFolder } from '../../../test/support/temporary-folder.js';

describe('readEnvironment', () => {
  const folder = temporaryFolder();
  const write = (name: string, content: string | Buffer): void =>
    writeFileSync(join(folder(), name), content);

  it('needs no file', () => {
    expect(readEnvironment(folder(), { PORT: '1' })).toEqual({ PORT: '1' });
  });

  it('lays the profile over .env, and the process over both', () => {
    write('.env', 'A=base\nB=base\nC=base\n');
    write('.env.work', 'B=work\nC=work\n');

    expect(readEnvironment(folder(), { PROFILE: 'work', C: 'process' })).toEqual({
      PROFILE: 'work',
      A: 'base',
      B: 'work',
      C: 'process',
    });
  });

  it('takes the profile from .env, unless the process names another', () => {
    write('.env', 'PROFILE=home\n');
    write('.env.home', 'A=home\n');
    write('.env.work', 'A=work\n');

    expect(readEnvironment(folder(), {})['A']).toBe('home');
    expect(readEnvironment(folder(), { PROFILE: 'work' })['A']).toBe('work');
  });

  it('refuses a profile that has no file', () => {
    expect(() => readEnvironment(folder(), { PROFILE: 'typo' })).toThrow(
      /Cannot read the settings in .*\.env\.typo/,
    );
  });

  it.each([
    'A=1\n  \nB=2',
    'A=1\t\n\tB=2',
    'A=1\n  # A comment\nB=2\n# B=3',
    'A=1\nA note with no mark\nB=2',
    'A=1\rB=2\r',
  ])('loses no setting of %j', (text) => {
    write('.env', text);
    expect(readEnvironment(folder(), {})).toEqual({ A: '1', B: '2' });
  });

  it.each(['utf8', 'utf16le'] as const)('reads %s with a BOM and CRLF', (encoding) => {
    write('.env', Buffer.from('\ufeffPROFILE=work\r\n# A comment\r\n\r\nA="x # y"\r\n', encoding));
    write('.env.work', Buffer.from('\ufeffB=港口\r\nC=\r\nD=last', encoding));

    expect(readEnvironment(folder(), {})).toEqual({
      PROFILE: 'work',
      A: 'x # y',
      B: '港口',
      C: '',
      D: 'last',
    });
  });
});
