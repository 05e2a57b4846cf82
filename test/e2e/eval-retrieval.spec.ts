import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import type { RetrievalScore } from '#evaluation';
import { ended, jsonOf } from '../support/command-line.js';
import { failure, ModelServices } from '../support/model-services.js';
import { temporaryFolder } from '../support/temporary-folder.js';
import { worlds } from '../support/worlds.js';

describe('imprimatur eval --retrieval', () => {
  const newWorld = worlds('sqlite');
  const folder = temporaryFolder();

  it('scores each kind of search, keeps the embeddings, and measures no fallback', async () => {
    const write = (name: string, ...rows: object[]): void =>
      writeFileSync(
        join(folder(), 'fleet', name),
        rows.map((row) => JSON.stringify(row)).join('\n'),
      );
    mkdirSync(join(folder(), 'fleet'));
    write('corpus.jsonl', { id: 'car', text: 'A car.' }, { id: 2, text: 'A boat, not a car.' });
    write('queries.jsonl', { text: 'car', relevant: [2] }, { text: '汽车', relevant: ['car'] });
    const [world, services] = await Promise.all([newWorld(), ModelServices.start()]);
    const run = () => world.cli(['eval', '--retrieval', folder(), '--json'], services.embedding);

    const { scores } = await jsonOf<{ scores: RetrievalScore[] }>(run());
    expect(scores).toMatchObject([
      { set: 'fleet/queries', mode: 'lexical', queries: 2, recallAt5: 0.5, mrrAt10: 0.25 },
      { mode: 'dense', recallAt5: 1, mrrAt10: 0.75, evenQueries: { mrrAt10: 1 } },
      { mode: 'hybrid', recallAt5: 1, mrrAt10: 0.75 },
    ]);

    services.sent = [];
    services.rule = () => failure(503, 'Away');
    const failed = await ended(run(), 1).finally(() => services.close());
    expect(failed.stderr).toMatch(/Cannot measure.*503 Away/);
    expect(services.texts).toBe('car');
  });
});
