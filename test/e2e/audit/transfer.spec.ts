import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from '@jest/globals';
import type { Verification } from '#audit';
import type { Task } from '#sdk';
import { ended, jsonOf } from '../../support/command-line.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask, teaTask } from '../../support/sources.js';
import { dialects } from '../../support/stores.js';
import { approvalOf, filesOf, heldInDelivery } from '../../support/task-steps.js';
import type { World } from '../../support/world.js';
import { worlds } from '../../support/worlds.js';

const KEY = { SECRET_KEY: 'the key of the original log' };
const ROWS = 'SELECT id, stream_id, seq, type, payload, metadata, digest, mac FROM event_log';

// With MySQL, each database is both the source and the target of a move.
const moves = dialects.map((from, index) => [from, dialects.at(index - 1) ?? from] as const);

describe.each(moves)('moving a log from %s to %s', (from, to) => {
  const original = sharedServer(from, KEY);
  const newWorld = worlds(to);
  let [done, waiting, sent, unsent]: Task[] = [];
  let backup: string;
  let exported: Verification;

  const load = (world: World, file: string, ...args: string[]) =>
    world.cli(['log', 'import', file, ...args], KEY);

  beforeAll(async () => {
    const { server, world } = original;
    done = await server.answer(await server.run(teaTask()), 'approve');
    waiting = await server.run(harbourTask({ brief: 'Marl harbour \u2028 "\\ 🌊\0' }));
    [sent, unsent] = [await heldInDelivery(original), await heldInDelivery(original)];
    backup = join(world.store.dataDir, 'backup.jsonl');

    const exporting = world.cli(['log', 'export', backup, '--json'], KEY);
    const result = jsonOf<Verification>(exporting);
    while (exporting.child.exitCode === null) await server.unstarted();
    exported = await result;
  });

  it('keeps every row and every answer, and asks about deliveries under way', async () => {
    if (!done || !waiting || !sent || !unsent) throw new Error('The original was not set up');
    const world = await newWorld();
    const { held } = await jsonOf<{ held: string[] }>(load(world, backup, '--json'));

    const upTo = `${ROWS} WHERE id <= ${exported.events} ORDER BY id`;
    expect(await world.store.sql(upTo)).toEqual(await original.world.store.sql(upTo));
    expect(statSync(backup).mode & 0o077).toBe(0);
    expect(held).toEqual([sent.id, unsent.id]);

    const server = await world.serve(KEY);
    expect(await server.client.getTask(done.id)).toEqual(done);
    expect(await server.client.getTask(waiting.id)).toEqual(waiting);
    const { items } = await server.client.listApprovals({ kind: 'delivery_unknown' });
    expect(items.map(({ taskId }) => taskId)).toEqual(held);
    expect([world.model.received, world.published()]).toEqual([[], {}]);

    const found = { ...approvalOf(await server.atRest(sent.id)), location: 'the old server' };
    await server.post(`/tasks/${sent.id}/approve`, found);
    expect(await server.atRest(sent.id)).toMatchObject({
      status: 'done',
      published: [{ location: 'the old server' }],
    });
    await server.answer(await server.atRest(unsent.id), 'approve');
    expect(world.published()).toEqual({ [`${unsent.id}.md`]: unsent.article?.markdown });

    await server.answer(waiting, 'approve');
    expect(filesOf(world, waiting.id)).toEqual([waiting.article?.markdown]);
    await server.program.kill('SIGTERM');
    const signer = exported.signers[0]?.fingerprint;
    const { signers } = await jsonOf<Verification>(world.cli(['log', 'verify', '--json'], KEY));
    expect(signers[0]).toMatchObject({ fingerprint: signer, events: exported.events });
    expect((await ended(load(world, backup), 1)).stderr).toContain('The store is not empty');
  });

  // Each of the rest is tried in one direction, since every step starts a process.
  if (to === dialects.at(-1)) {
    it('leaves nothing behind from a file that is cut or changed, and then takes a good one', async () => {
      const world = await newWorld();
      const text = readFileSync(backup, 'utf8');
      const lines = text.split('\n');
      const copy = join(world.store.dataDir, 'copy.jsonl');
      const damaged: [string, RegExp][] = [
        [lines.slice(0, 100).join('\n').slice(0, -9), /was cut off in line 100/],
        [`${lines.slice(0, -2).join('\n')}\n`, /was cut off after \d+ events/],
        [text.replace('42 million', '24 million'), /Nothing was imported. Event \d+ .* was edited/],
      ];
      for (const [content, cause] of damaged) {
        writeFileSync(copy, content);
        expect((await ended(load(world, copy), 1)).stderr).toMatch(cause);
        expect(await world.store.logLength()).toBe(0);
      }
      expect(
        readdirSync(world.store.dataDir).filter((name) => /partial|^checkp/.test(name)),
      ).toEqual([]);

      // A store that has only been started is still empty, once its server has stopped.
      const server = await world.serve(KEY);
      writeFileSync(copy, `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`);
      await server.fetch('/log/checkpoint');
      expect((await ended(load(world, copy), 1)).stderr).toContain('A server is running');
      await server.program.kill();
      expect((await ended(load(world, copy), 0)).stderr).toContain('are now');
      const rows = await world.store.sql('SELECT status FROM tasks WHERE task_id = ?', [done?.id]);
      expect(rows).toEqual([{ status: 'done' }]);
      await ended(world.cli(['log', 'verify'], KEY), 0);
    });
  }

  if (to === 'sqlite') {
    it('comes back under a new SECRET_KEY when the old one is lost', async () => {
      const world = await newWorld();
      const [lost, rescued] = [{ SECRET_KEY: 'not the key of the log' }, `${backup}.rescued`];
      for (const _ of [1, 2]) {
        await original.server.unstarted();
        await original.server.client.audit.getCheckpoint();
      }
      await ended(original.world.cli(['log', 'export', rescued, '--without-secret-key'], lost), 0);

      const refused = await ended(world.cli(['log', 'import', rescued], lost), 1);
      expect(refused.stderr).toContain('--reseal');
      const signer = ['--key', exported.signers[0]?.fingerprint ?? ''];
      const reseal = ['log', 'import', rescued, '--reseal', ...signer];
      writeFileSync(rescued, readFileSync(rescued, 'utf8').replace(/.*\n(?=\{"end")/, ''));
      expect((await ended(world.cli(reseal, lost), 1)).stderr).toContain('No checkpoint covers');
      await ended(world.cli([...reseal, '--accept-unsigned'], lost), 0);

      const server = await world.serve(lost);
      expect(await server.client.getTask(done?.id ?? '')).toEqual(done);
      expect(await (await server.post('/log/verify', {})).json()).toMatchObject({ ok: true });
      expect(await world.store.sql(`${ROWS} WHERE type = 'audit/resealed'`)).toHaveLength(1);
    });
  }
});
