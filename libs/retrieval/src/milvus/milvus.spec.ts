import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { eventually } from '../../../../test/support/eventually.js';
import { MILVUS, MilvusAdmin } from '../../../../test/support/milvus.js';
import { ModelServices } from '../../../../test/support/model-services.js';
import { documentOf, idsFound, queryOf, retrievers } from '../../../../test/support/retrievers.js';
import { temporaryFolder } from '../../../../test/support/temporary-folder.js';
import type { Retriever } from '../retriever.js';

(MILVUS ? describe : describe.skip)('Milvus', () => {
  const open = retrievers();
  const folder = temporaryFolder();
  const admin = new MilvusAdmin();
  let services: ModelServices;
  let collection = '';
  beforeAll(async () => void (services = await ModelServices.start()));
  afterAll(() => Promise.all([services.close(), admin.close()]));
  beforeEach(() => void (collection = `test_${randomUUID().slice(0, 8)}`));
  afterEach(() => admin.each(collection, 'dropCollection'));

  const machine = (name: string, more: Record<string, string> = {}): Retriever =>
    open(join(folder(), name), {
      ...services.embedding,
      EMBEDDING_INTERNAL: 'true',
      MILVUS_ADDRESS: MILVUS,
      MILVUS_COLLECTION: collection,
      ...more,
    });
  async function fill(retriever: Retriever, ...ids: string[]): Promise<Retriever> {
    for (const id of ids)
      await retriever.put(documentOf(id, `A ${id}.`, { confidential: id === 'secret' }));
    await retriever.catchUp();
    return retriever;
  }
  const inBoth = (...ids: string[]): string[][] => [ids, ids];

  it('answers the searches, and is filled again when its collections are lost', async () => {
    const retriever = await fill(machine('a'), 'car');
    await admin.each(collection, 'delete', { filter: 'day >= 0' });
    expect(await retriever.search(queryOf('car'))).toEqual({ hits: [], notes: [] });
    // A confidential query never reaches it.
    expect(await idsFound(retriever, 'car', { confidential: true })).toEqual(['car']);

    await admin.each(collection, 'dropCollection');
    expect(await idsFound(retriever, 'car')).toEqual(['car']);
    await retriever.catchUp();
    expect(await admin.documentsIn(collection)).toEqual(inBoth('car'));
  });

  it('is shared by machines, and one that rebuilds takes nothing from the others', async () => {
    const a = await fill(machine('a'), 'boat', 'car');
    const b = await fill(machine('b'), 'boat', 'car');
    await b.clear();
    await fill(b, 'boat');
    expect(await admin.documentsIn(collection)).toEqual(inBoth('boat', 'car'));
    expect(await idsFound(a, 'automobile')).toEqual(['car', 'boat']);
    expect(await idsFound(b, 'automobile')).toEqual(['boat']);

    await a.remove('car', { forget: true });
    expect(await admin.documentsIn(collection)).toEqual(inBoth('boat'));
  });

  it('holds a confidential document only if it is marked internal', async () => {
    const retriever = await fill(machine('a'), 'car', 'secret');
    expect(await admin.documentsIn(collection)).toEqual(inBoth('car'));
    expect(await idsFound(retriever, 'secret', { limit: 1 })).toEqual(['secret']);
    await retriever.put(documentOf('car', 'A car.', { confidential: true }));
    await retriever.catchUp();
    expect(await admin.documentsIn(collection)).toEqual(inBoth());

    await retriever.close();
    await machine('a', { MILVUS_INTERNAL: 'true' }).catchUp();
    expect(await admin.documentsIn(collection)).toEqual(inBoth('car', 'secret'));
  });

  it('is searched around while it is away, and catches up when it is back', async () => {
    const { hostname, port } = new URL(`tcp://${MILVUS}`);
    const sockets: Socket[] = [];
    let isUp = true;
    const relay = createServer((near) => {
      if (!isUp) return void near.destroy();
      const far = connect(Number(port), hostname);
      for (const socket of [near, far]) sockets.push(socket.on('error', () => undefined));
      near.pipe(far).pipe(near);
    }).unref();
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    const address = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
    const retriever = await fill(machine('a', { MILVUS_ADDRESS: address }), 'boat');

    isUp = false;
    for (const socket of sockets) socket.destroy();
    await retriever.put(documentOf('car', 'A car.'));
    await retriever.remove('boat', { forget: true });
    const { hits, notes } = await retriever.search(queryOf('car', { mode: 'lexical' }));
    expect(hits).toMatchObject([{ documentId: 'car' }]);
    expect(notes).toEqual([expect.stringContaining('because Milvus failed')]);

    isUp = true;
    await eventually(
      'the backlog',
      async () => (await admin.documentsIn(collection)).join() === 'car,car',
    );
    relay.close();
  });
});
