import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { temporaryFolder } from '../../../test/support/temporary-folder.js';
import { readRetrievalSets } from './retrieval-sets.js';
import { measureRanking } from './retrieval.js';

describe('measureRanking', () => {
  it.each([
    ['aaabbx', 'x', 1, 1 / 3],
    ['axbcdy', 'xy', 0.5, 1 / 2],
    ['abcdex', 'x', 0, 1 / 6],
    ['abcdefghijx', 'x', 0, 0],
  ])('scores %s against %s, counting a passage once', (found, relevant, recallAt5, mrrAt10) => {
    expect(measureRanking(found.split(''), relevant.split(''))).toEqual({ recallAt5, mrrAt10 });
  });
});

describe('readRetrievalSets', () => {
  const folder = temporaryFolder();
  const passage = '{"id":"a","text":"Kelp."}\n';

  it.each([
    [{}, 'no corpus.jsonl'],
    [{ corpus: passage }, 'no queries.jsonl'],
    [{ corpus: passage + passage }, 'line 2: "a" is used twice'],
    [{ corpus: passage, queries: '{"text":"kelp","relevant":["b"]}' }, '"b" is not in corpus'],
  ])('names what is wrong with %j', async (files, fault) => {
    for (const [name, text] of Object.entries<string>(files)) {
      writeFileSync(join(folder(), `${name}.jsonl`), text);
    }
    await expect(readRetrievalSets(folder())).rejects.toThrow(fault);
  });
});
