import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { temporaryFolder } from '../../../test/support/temporary-folder.js';
import { checkDestination, saveWhole } from './save-whole.js';

describe('saving an export', () => {
  const folder = temporaryFolder();
  const path = (): string => join(folder(), 'out.zip');
  async function* interrupted(midway: () => void): AsyncGenerator<Buffer> {
    yield Buffer.from('New ');
    midway();
    yield Buffer.from('export');
  }

  it('keeps the old file, and leaves no other, when it fails midway', async () => {
    writeFileSync(path(), 'Old');
    const failing = interrupted(() => {
      throw new Error('The database is away');
    });
    await expect(saveWhole(path(), failing, true)).rejects.toThrow('The database is away');
    expect([readdirSync(folder()), readFileSync(path(), 'utf8')]).toEqual([['out.zip'], 'Old']);
  });

  it('replaces a file that appeared meanwhile only if forced to', async () => {
    const raced = (): AsyncGenerator<Buffer> => interrupted(() => writeFileSync(path(), 'Other'));
    await expect(saveWhole(path(), raced(), false)).rejects.toThrow('Add --force');
    expect([readdirSync(folder()), readFileSync(path(), 'utf8')]).toEqual([['out.zip'], 'Other']);
    await saveWhole(path(), raced(), true);
    expect(readFileSync(path(), 'utf8')).toBe('New export');
  });

  it('refuses a folder, and a place that does not exist', async () => {
    await expect(checkDestination(folder(), true)).rejects.toThrow('It is a folder');
    await expect(checkDestination(join(path(), 'a.zip'), true)).rejects.toThrow('Cannot save');
  });
});
