import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from '@jest/globals';
import { packagePath } from '#config';
import { ModelServices } from '../../../test/support/model-services.js';
import { documentOf, idsFound, queryOf, retrievers } from '../../../test/support/retrievers.js';
import { temporaryFolder } from '../../../test/support/temporary-folder.js';

const NOTES = 30;
/** Puts the same documents as every other copy of itself, and never closes its retriever. */
const FEEDER = `
  import { parseSettings } from '#config';
  import { Retriever } from '#retrieval';
  const retriever = new Retriever(parseSettings(process.env), String);
  for (let n = 0; n < ${NOTES}; n++) {
    const common = { baseId: 'b', title: '', pages: null, date: null, confidential: false };
    await retriever.put({ ...common, id: 'n' + n, text: 'Note ' + n + '.' });
  }
  await retriever.catchUp();
`;

describe('Retriever', () => {
  const open = retrievers();
  const folder = temporaryFolder();

  it('makes no file until it is used, and refuses a query past its limits', async () => {
    const retriever = open(folder());
    for (const more of [{ text: 'a'.repeat(10_001) }, { limit: 0 }, { from: 'May' }]) {
      await expect(retriever.search(queryOf('a', more))).rejects.toMatchObject({ kind: 'invalid' });
    }
    await retriever.close();
    expect(readdirSync(folder())).toEqual([]);
  });

  it('replaces a file that is no index, so that its feeder starts again', async () => {
    mkdirSync(join(folder(), 'retrieval'));
    writeFileSync(join(folder(), 'retrieval/index.db'), 'rubbish'.repeat(1000));
    const retriever = open(folder());
    expect(await retriever.position()).toBeNull();
    await retriever.put(documentOf('a', 'Kelp.'));
    expect(await idsFound(retriever, 'kelp')).toEqual(['a']);
  });

  it('finds chunks by words that more chunks hold than a search ranks', async () => {
    const retriever = open(folder());
    const sections = (text: string): string => `# Part\n${text}\n`.repeat(3100);
    await retriever.put(documentOf('sales', sections('Sales.')));
    await retriever.put(documentOf('growth', sections('Growth.')));
    await retriever.put(documentOf('both', 'Sales growth.'));
    await retriever.put(documentOf('rare', 'Walrus.', { baseId: 'other' }));
    expect(await idsFound(retriever, 'sales growth', { limit: 1 })).toEqual(['both']);
    // The rare word is only in another base, and the shortest chunk is the best match for the other.
    expect(await idsFound(retriever, 'walrus growth', { limit: 2 })).toEqual(['both', 'growth']);
  });

  it('shares one index between processes, which embed each text once', async () => {
    const services = await ModelServices.start();
    const options = { cwd: packagePath('.'), env: { DATA_DIR: folder(), ...services.embedding } };
    const feed = (): Promise<unknown> =>
      promisify(execFile)(process.execPath, ['--input-type=module', '-e', FEEDER], options);
    await Promise.all([feed(), feed()]).finally(() => services.close());

    expect(services.texts.match(/Note/g)).toHaveLength(NOTES);
    expect(await idsFound(open(folder()), 'note', { limit: 100 })).toHaveLength(NOTES);
  });
});
