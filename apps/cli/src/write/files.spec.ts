import { truncateSync, writeFileSync } from 'node:fs';
import { beforeEach, describe, expect, it } from '@jest/globals';
import { temporaryFolder } from '../../../../test/support/temporary-folder.js';
import { checkOutput, readSource } from './files.js';

describe('The files of `write`', () => {
  const folder = temporaryFolder();
  // Not `join`, which would tidy away the spellings under test.
  const path = (name: string): string => `${folder()}/${name}`;
  const refusal = (cause: RegExp): Record<string, unknown> => ({
    kind: 'invalid',
    message: expect.stringMatching(cause),
  });

  beforeEach(() => {
    writeFileSync(path('notes.txt'), 'The tide turns twice a day.');
    writeFileSync(path('picture.png'), Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'));
    writeFileSync(path('huge.txt'), '');
    truncateSync(path('huge.txt'), 8_000_001);
  });

  it('names a source without its folder', async () => {
    expect(await readSource(path('notes.txt'))).toEqual({
      title: 'notes.txt',
      text: 'The tide turns twice a day.',
    });
  });

  it.each<[string, RegExp]>([
    ['missing.md', /Cannot use .*missing\.md.*no such file/],
    ['.', /It is a folder/],
    ['picture.png', /Cannot use .*picture\.png.*not a text file/],
    ['huge.txt', /limit of 8 MB/],
  ])('refuses %s as a source', async (name, cause) => {
    await expect(readSource(path(name))).rejects.toMatchObject(refusal(cause));
  });

  it.each<[string, RegExp]>([
    ['./notes.txt', /one of the sources/],
    ['nowhere/tides.md', /Cannot save.*nowhere/],
    ['notes.txt/tides.md', /Cannot save/],
    ['drafts/', /Cannot save.*It is a folder/],
  ])('refuses %s as the output', async (name, cause) => {
    await expect(checkOutput(path(name), [path('notes.txt')])).rejects.toMatchObject(
      refusal(cause),
    );
  });
});
