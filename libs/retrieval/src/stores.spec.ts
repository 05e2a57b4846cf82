import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { MILVUS, MilvusAdmin } from '../../../test/support/milvus.js';
import { ModelServices } from '../../../test/support/model-services.js';
import { documentOf, idsFound, openRetriever, queryOf } from '../../../test/support/retrievers.js';
import type { IndexedDocument, Query } from './contract.js';
import type { Retriever } from './retriever.js';

describe.each(MILVUS ? ['embedded', 'Milvus'] : ['embedded'])('the %s store', (store) => {
  const folder = mkdtempSync(join(tmpdir(), 'imprimatur-test-'));
  const collection = `test_${randomUUID().slice(0, 8)}`;
  let services: ModelServices;
  let retriever: Retriever;

  beforeAll(async () => {
    services = await ModelServices.start();
    const milvus = store === 'Milvus' && { MILVUS_ADDRESS: MILVUS, MILVUS_COLLECTION: collection };
    retriever = openRetriever(folder, { ...services.embedding, ...milvus });
  });
  afterAll(async () => {
    await retriever.close();
    await services.close();
    const admin = new MilvusAdmin();
    if (store === 'Milvus') await admin.each(collection, 'dropCollection');
    await admin.close();
    rmSync(folder, { recursive: true });
  });

  /** Puts documents in a base of their own. A search of it that has a note fails the test. */
  async function base(...documents: IndexedDocument[]) {
    const baseId = randomUUID();
    for (const document of documents) await retriever.put({ ...document, baseId });
    await retriever.catchUp();
    const search = async (text: string, more: Partial<Query> = {}) => {
      const found = await retriever.search(
        queryOf(text, { baseIds: [baseId], mode: 'lexical', ...more }),
      );
      expect(found.notes).toEqual([]);
      return found.hits;
    };
    const ids = async (text: string, more: Partial<Query> = {}) =>
      (await search(text, more)).map(({ documentId }) => documentId);
    return { baseId, search, ids };
  }

  it('finds English by its stems and Chinese by its words, with no set-up', async () => {
    const { ids } = await base(
      documentOf('en', 'The turbines generated 3.5 GWh near a café.'),
      documentOf('who', 'WHO set the limit.'),
      documentOf('zh', '青禾图书馆提供绿茶和ＡＩ课程。'),
      documentOf('other', 'Those who wait pay 3 or 5 pounds. 这张图很旧。'),
    );
    for (const text of ['generating turbine', 'CAFE', '3.5'])
      expect(await ids(text)).toEqual(['en']);
    for (const text of ['课程', '茶', 'ai']) expect(await ids(text)).toEqual(['zh']);
    expect(await ids('图书馆')).toEqual(['zh', 'other']);
    expect(await ids('WHO')).toEqual(['who']);
    expect(await ids('zeppelin')).toEqual([]);
  });

  it('ranks words in one sentence above the same words apart', async () => {
    const { ids } = await base(
      documentOf('apart', 'Ferry crews rest. Lamp prices rose.'),
      documentOf('together', 'Lamp crews rest. Ferry prices rose.'),
    );
    expect(await ids('ferry prices')).toEqual(['together', 'apart']);
    expect(await ids('lamp prices', { limit: 1 })).toEqual(['apart']);
  });

  it('says where a hit is and how it scored', async () => {
    const text = '# Fleet\n\nBoats.\n\n## Road\n\nOne car\0 is red.';
    const { baseId, search } = await base(documentOf('fleet', text, { title: 'Assets' }));
    const start = text.indexOf('## Road');
    expect((await search('car', { mode: 'hybrid' }))[0]).toEqual({
      documentId: 'fleet',
      baseId,
      chunk: 1,
      start,
      end: text.length,
      heading: 'Fleet > Road',
      text: text.slice(start),
      score: expect.any(Number),
      scores: { lexical: expect.any(Number), dense: expect.closeTo(0.35, 1), rerank: null },
    });
    expect(await search('assets')).toHaveLength(2);
  });

  it('finds every part of a table by its header', async () => {
    const rows = '| 1999 | 12 |\n'.repeat(250);
    const { search } = await base(documentOf('table', `| Year | Salinity |\n|-|-|\n${rows}`));
    expect(await search('salinity')).toHaveLength(3);
  });

  it('finds by meaning what shares no word', async () => {
    const { ids } = await base(documentOf('boat', 'A boat.'), documentOf('car', 'A car.'));
    expect(await ids('汽车')).toEqual([]);
    expect(await ids('汽车', { mode: 'hybrid' })).toEqual(['car', 'boat']);
  });

  it.each(['lexical', 'dense'] as const)('keeps a %s search within its scope', async (mode) => {
    const [early, late] = [`early "${mode}" \\`, `late ${mode}`];
    await base(
      ...Array.from({ length: 60 }, (_, n) =>
        documentOf(`${mode} ${n}`, 'Kelp.', { date: '2020-01-01' }),
      ),
    );
    const { ids, baseId } = await base(
      documentOf(early, 'Kelp grows.', { date: '2020-01-01' }),
      documentOf(late, 'Kelp grows very fast.', { date: '2021-06-30' }),
    );
    expect(await ids('kelp', { mode })).toEqual([early, late]);
    expect(await ids('kelp', { mode, documentIds: [early, `${mode} 1`] })).toEqual([early]);
    expect(await ids('kelp', { mode, from: '2020-01-02', to: '2021-06-30' })).toEqual([late]);
    expect(await ids('kelp', { mode, to: '2020-01-01' })).toEqual([early]);
    expect(await ids('kelp', { mode, documentIds: [] })).toEqual([]);
    expect(await ids('kelp', { mode, baseIds: [] })).toEqual([]);

    await retriever.put(documentOf(`undated ${mode}`, 'Kelp.', { baseId }));
    await retriever.catchUp();
    expect(
      await retriever.search(queryOf('kelp', { mode, baseIds: [baseId], to: '2020-12-31' })),
    ).toMatchObject({
      hits: [{ documentId: early }],
      notes: ['Documents that have no date were left out.'],
    });
  });

  it('takes a query as words, whatever else it holds', async () => {
    const { ids } = await base(documentOf('otter', 'An otter.'));
    expect(await ids('"otter* NEAR( -x:y ^ \0 \ud800 \\')).toEqual(['otter']);
    for (const text of ['', '?!', 'the']) expect(await ids(text)).toEqual([]);
  });

  it('holds a document once, replaces it and removes it', async () => {
    const { ids, baseId } = await base(
      documentOf('one', 'Puffins.'),
      documentOf('one', 'Puffins.'),
    );
    expect(await ids('puffin')).toEqual(['one']);
    await retriever.put(documentOf('one', 'Gannets.', { baseId }));
    expect(await ids('gannet')).toEqual(['one']);
    await retriever.catchUp();
    expect([await ids('puffin'), await ids('gannet')]).toEqual([[], ['one']]);
    await retriever.remove('one');
    expect(await ids('gannet', { mode: 'hybrid' })).toEqual([]);
  });

  it('loses its bookmark with its contents, and is rebuilt without embedding again', async () => {
    const kept = documentOf('kept', 'A car ferry.');
    const { baseId, ids } = await base(kept);
    await retriever.setPosition('41');
    expect(await retriever.position()).toBe('41');
    await retriever.clear();
    expect(await retriever.position()).toBeNull();
    expect(await idsFound(retriever, 'ferry', { baseIds: [baseId] })).toEqual([]);

    services.sent = [];
    await retriever.put({ ...kept, baseId });
    await retriever.catchUp();
    expect(services.sent).toEqual([]);
    expect(await ids('automobile', { mode: 'dense' })).toEqual(['kept']);
  });
});
