import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { packagePath } from '#config';
import { Database } from '#database';
import { eventually } from '../../support/eventually.js';
import { projectionsOf, readiness, whenReady } from '../../support/projections.js';
import { editedRelease, replaceOnce } from '../../support/release.js';
import { teaTask } from '../../support/sources.js';
import { oneDialect } from '../../support/stores.js';
import { outcomeOf } from '../../support/task-steps.js';
import { worlds } from '../../support/worlds.js';

const manual = readFileSync(packagePath('docs/extending.md'), 'utf8');
const [guide = ''] = /^### Adding a column[^]*?(?=^## )/m.exec(manual) ?? [];
const [, file = ''] = /`(libs\/\S+\.ts)`/.exec(guide) ?? [];

const blocks = (language: string): string[] =>
  [...guide.matchAll(new RegExp(`\`\`\`${language}\\n([^]*?) *\`\`\``, 'g'))].map(
    ([, block = '']) => block.replace(/^ {3}/gm, ''),
  );

function applyDiff(source: string, diff: string): string {
  const without = (sign: string): string =>
    diff.replace(new RegExp(`^[${sign}].*\\n`, 'gm'), '').replace(/^./gm, '');
  return replaceOnce(source, without('+'), without('-'));
}

describe.each(oneDialect)('the guide to adding a column, on %s', (dialect) => {
  const newWorld = worlds(dialect);

  it('gives a new table while the old release goes on serving', async () => {
    const world = await newWorld();
    const old = await world.serve();
    await whenReady(old);
    const first = await old.run();
    const release = editedRelease(join(world.store.dataDir, 'next'), file, (source) =>
      blocks('diff').reduce(applyDiff, source),
    );
    const [query = ''] = blocks('sql');

    // With its lock taken, the build stands still for as long as the test likes.
    const database = await Database.open(world.store.settings());
    const next = await database
      .withLock('build-approvals-v3', async () => {
        const server = await world.serve({}, release);
        const second = await server.run(teaTask());

        expect(await readiness(server)).toEqual([
          503,
          expect.stringMatching(/approvals version 3 is at 0% \(0 of \d+ events\)/),
        ]);
        expect(await outcomeOf(server.client.listApprovals())).toBe(503);
        expect((await readiness(old))[0]).toBe(200);
        const ids = [first.id, second.id];
        expect((await old.client.listApprovals()).items.map(({ taskId }) => taskId)).toEqual(ids);
        expect(await world.store.sql('SELECT task_id FROM approvals')).toHaveLength(2);
        await expect(world.store.sql(query)).rejects.toThrow('requested_at');
        const seen = (await projectionsOf(old)).find(({ name }) => name === 'approvals');
        expect(seen?.builds).toMatchObject([{ kind: 'live' }, { version: 3, kind: 'rebuild' }]);
        return server;
      })
      .finally(() => database.close());
    await whenReady(next);

    const { items } = await old.client.listApprovals();
    expect((await next.client.listApprovals()).items).toEqual(items);
    const rows = await eventually('the view', () => world.store.sql(query).catch(() => null));
    expect(rows).toEqual(
      items.map(({ taskId, requestedAt }) => ({
        task_id: taskId,
        requested_at: expect.stringContaining(requestedAt.slice(11, 19)),
      })),
    );
  });
});
