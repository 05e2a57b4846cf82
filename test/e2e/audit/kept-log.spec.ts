import { hash } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { packagePath } from '#config';
import { ended } from '../../support/command-line.js';
import { oneDialect } from '../../support/stores.js';
import { EXTRACTIVE } from '../../support/world.js';
import { worlds } from '../../support/worlds.js';

// Every later version has to open this file as it is. To cover new events, add another.
const LOG = packagePath('test/fixtures/log-format-1.jsonl');
const env = { ...EXTRACTIVE, SECRET_KEY: 'the key of the logs that tests keep' };
const PUBLISHED = '9fd6441f87601cc4b076';
const ERASED = '5f6128f475eb0c817602';
const WAITING = '5302874c854f304dc8f3';
const FORK = '6c37a4d988afbfd70e95';
const PUBLISHED_SHA256 = '2e6e27b5713e8a0c73620b6b73eceb22920753cc218926bddef260327e738137';

describe.each(oneDialect)('a log that the first format exported, on %s', (dialect) => {
  const newWorld = worlds(dialect);

  it('opens whole, and its unfinished tasks go on', async () => {
    const world = await newWorld();
    await ended(world.cli(['log', 'import', LOG], env), 0);
    const server = await world.serve(env);
    const { client } = server;

    expect(await client.audit.verifyLog()).toMatchObject({ ok: true, signedEvents: 172 });
    expect((await client.listTasks()).items).toMatchObject([
      { id: FORK, forkedFrom: { taskId: WAITING } },
      { id: WAITING, approval: { kind: 'outline' }, forkedFrom: null },
      { id: PUBLISHED, status: 'done' },
    ]);
    const { article } = await client.getTask(PUBLISHED);
    expect(hash('sha256', article?.markdown ?? '')).toBe(PUBLISHED_SHA256);
    expect((await client.getReplay(PUBLISHED)).decisions.at(-1)).toMatchObject({
      by: 'admin',
      comment: 'Read and checked.',
    });
    expect(await server.calls(PUBLISHED)).toHaveLength(14);
    expect((await client.audit.getRetention(PUBLISHED)).holds).toMatchObject([{ id: 'h2' }]);
    expect((await client.audit.listErasures()).items).toMatchObject([{ taskId: ERASED }]);
    const dossier = Buffer.from(await (await client.audit.getDossier(PUBLISHED)).arrayBuffer());
    expect(dossier.includes('receipts.json')).toBe(true);

    for (const id of [WAITING, FORK]) {
      const drafted = await server.answer(await client.getTask(id), 'approve');
      await server.answer(drafted, 'approve');
      expect(world.published()[`${id}.md`]).toContain('云岭茶园');
    }
  });
});
