import { writeFileSync } from 'node:fs';
import { beforeEach, describe, expect, it } from '@jest/globals';
import { temporaryFolder } from '../../../../test/support/temporary-folder.js';
import { checkOutput } from './files.js';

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
