import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { Logger } from '@nestjs/common';
import { eventually } from '../../../test/support/eventually.js';
import { failure, ModelServices } from '../../../test/support/model-services.js';
import {
  documentOf,
  filesHold,
  idsFound,
  queryOf,
  retrievers,
} from '../../../test/support/retrievers.js';
import { temporaryFolder } from '../../../test/support/temporary-folder.js';
import type { Retriever } from './retriever.js';

Logger.overrideLogger(false);

describe('search with endpoints', () => {
  const open = retrievers();
  const folder = temporaryFolder();
  let services: ModelServices;
  beforeEach(async () => void (services = await ModelServices.start()));
  afterEach(() => services.close());

  async function filled(more: Record<string, string> = {}): Promise<Retriever> {
    const retriever = open(folder(), { ...services.embedding, ...more });
    await retriever.put(documentOf('car', 'The red car is parked by the harbour.'));
    await retriever.put(documentOf('boat', 'A red boat.'));
    return retriever;
  }
  const notesOf = async (retriever: Retriever, text: string): Promise<string[]> =>
    (await retriever.search(queryOf(text))).notes;

  it('searches by words while the endpoint is down, says so, and catches up by itself', async () => {
    const key = 'sk-0123456789abcdef';
    services.rule = ({ authorization }) => failure(503, `No capacity for ${authorization}`);
    const retriever = await filled({ EMBEDDING_API_KEY: key });
    expect(await retriever.search(queryOf('car'))).toMatchObject({
      hits: [{ documentId: 'car', scores: { dense: null } }],
      notes: [
        'Searched by words only, because the embeddings endpoint failed: 503 No capacity for Bearer [redacted]',
      ],
    });

    services.rule = ({ texts }) => (texts.length > 1 ? failure(429, 'Slow down') : undefined);
    const waiting = /^2 passages .* until embedded.*429 Slow down$/;
    await eventually('the cause', async () =>
      waiting.test((await notesOf(retriever, 'car')).join()),
    );

    services.rule = () => undefined;
    await eventually('the backlog', async () => (await notesOf(retriever, 'car')).length === 0);
    expect(await idsFound(retriever, 'automobile')).toEqual(['car', 'boat']);
  });

  it('embeds again for another model or dimension, and not for one that it had', async () => {
    const embedded = (): number => services.texts.split('A red boat.').length - 1;
    const first = await filled();
    await first.catchUp();
    services.dimensions = 128;
    expect(await notesOf(first, 'automobile')).toEqual([expect.stringContaining('2 passages')]);
    await first.catchUp();
    expect([await idsFound(first, 'automobile'), embedded()]).toEqual([['car', 'boat'], 2]);

    await (await filled({ EMBEDDING_MODEL: 'other' })).catchUp();
    expect(embedded()).toBe(3);
    await first.clear();
    await (await filled()).catchUp();
    expect(embedded()).toBe(3);
  });

  it('goes on past a passage that the endpoint refuses, and counts it', async () => {
    services.rule = ({ texts }) =>
      texts.join().includes('boat') ? failure(400, 'Filtered') : undefined;
    const retriever = await filled();
    await retriever.catchUp();
    expect(await retriever.search(queryOf('automobile'))).toMatchObject({
      hits: [{ documentId: 'car' }],
      notes: ['The embeddings endpoint refused 1 passage.'],
    });
  });

  it('reranks, and keeps its own order when the reranker fails', async () => {
    const retriever = await filled(services.rerank);
    await retriever.catchUp();
    expect((await retriever.search(queryOf('red car', { limit: 1 }))).hits).toMatchObject([
      { documentId: 'boat', score: 1 / 11, scores: { rerank: 1 / 11 } },
    ]);
    services.rule = ({ path }) =>
      path === '/rerank' ? { status: 200, body: { results: [] } } : undefined;
    expect(await retriever.search(queryOf('red car', { limit: 1 }))).toMatchObject({
      hits: [{ documentId: 'car', scores: { rerank: null } }],
      notes: [expect.stringMatching(/^Not reranked.*a score for each text/)],
    });
  });

  it('sends confidential documents and queries only to endpoints marked internal', async () => {
    const secret = documentOf('plan', 'Buy the car maker.', {
      baseId: 'board',
      confidential: true,
    });
    const outside = await filled(services.rerank);
    await outside.put(secret);
    await outside.catchUp();
    for (const more of [{ confidential: true }, { baseIds: ['b', 'board'] }]) {
      const { hits, notes } = await outside.search(queryOf('car takeover', more));
      expect(hits).not.toEqual([]);
      expect(notes).toEqual([
        expect.stringContaining('embeddings endpoint is not marked internal'),
        expect.stringContaining('rerank endpoint is not marked internal'),
      ]);
    }
    expect(services.texts).toContain('red boat');
    expect(services.texts).not.toMatch(/maker|takeover/);

    const inside = await filled({ ...services.rerank, EMBEDDING_INTERNAL: 'true' });
    await inside.catchUp();
    expect(await idsFound(inside, 'automobile', { baseIds: ['board'] })).toEqual(['plan']);
    expect(services.sent.map(({ path }) => path)).not.toContain('/rerank');
  });

  it('leaves no bytes of a forgotten document, even one removed before or being embedded', async () => {
    const retriever = await filled();
    const [early, late] = ['Quokka zyxwvut 机密方案.', 'Wombat qponmlk.'];
    const vectorOf = (text: string): Uint8Array => new Uint8Array(services.vectorOf(text).buffer);
    const traces = ['Quokka', 'zyxwvut', '机密', vectorOf(early)];
    await retriever.put(documentOf('early', early));
    await retriever.put(documentOf('twin', 'A red boat.'));
    await retriever.catchUp();
    expect(traces.filter((trace) => !filesHold(folder(), trace))).toEqual([]);

    await retriever.remove('early');
    for (const id of ['early', 'twin']) await retriever.remove(id, { forget: true });
    expect(traces.filter((trace) => filesHold(folder(), trace))).toEqual([]);
    expect(filesHold(folder(), vectorOf('A red boat.'))).toBe(true);

    services.rule = () => retriever.remove('late', { forget: true }).then(() => undefined);
    await retriever.put(documentOf('late', late));
    await retriever.catchUp();
    expect(services.texts).toContain(late);
    expect(['qponmlk', vectorOf(late)].filter((trace) => filesHold(folder(), trace))).toEqual([]);
  });
});
