import { describe, expect, it } from '@jest/globals';
import { parseSettings } from '#config';
import { readRequest, type WriteOptions } from './request.js';

describe('The request of `write`', () => {
  const settings = parseSettings({});

  it.each<[string | undefined, WriteOptions, string]>([
    [undefined, { source: ['notes.txt', 'Tides'] }, 'Give the brief first'],
    ['Tides', { resume: '1' }, 'keeps its brief'],
    [undefined, { resume: '1', confirmOutline: false }, 'keeps its brief'],
    ['Tides', { repin: true }, '--repin goes with --resume'],
  ])('refuses the brief %s with %j', async (brief, options, cause) => {
    await expect(readRequest(brief, options, settings)).rejects.toThrow(cause);
  });

  it('skips the outline gate under --yes, unless it is asked for', async () => {
    expect(await readRequest('Tides', { yes: true }, settings)).toMatchObject({
      confirmOutline: false,
    });
    expect(await readRequest('Tides', { yes: true, confirmOutline: true }, settings)).toMatchObject(
      {
        confirmOutline: true,
      },
    );
  });
});
