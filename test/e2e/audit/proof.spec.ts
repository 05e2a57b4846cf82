import { hash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, it } from '@jest/globals';
import { CheckpointFile, inspect, storedEntries, type Verification } from '#audit';
import { loadSecrets } from '#config';
import { Database } from '#database';
import { Seal } from '#event-log';
import { ended, jsonOf } from '../../support/command-line.js';
import { eventually } from '../../support/eventually.js';
import { sharedServer } from '../../support/shared-server.js';
import { oneDialect } from '../../support/stores.js';

describe.each(oneDialect)('proving the log on %s', (dialect) => {
  const scene = sharedServer(dialect);
  const sql = (text: string, ...params: unknown[]): Promise<Record<string, unknown>[]> =>
    scene.world.store.sql(text, params);
  const verify = (code: number, ...args: string[]): Promise<Verification> =>
    jsonOf(scene.world.cli(['log', 'verify', '--json', ...args]), code);
  /** The same scan in this process, which spares starting one. */
  async function firstFault(): Promise<Verification['fault']> {
    const settings = scene.world.store.settings();
    const database = await Database.open(settings);
    const entries = storedEntries(database, new CheckpointFile(settings.checkpointFile));
    const seal = new Seal(loadSecrets(settings).secretKey);
    return (await inspect(entries, { seal }).finally(() => database.close())).fault;
  }
  const inFolder = (name: string): string => join(scene.world.store.dataDir, name);
  let [events, approval] = [0, 0];
  let checkpoints: string;

  beforeAll(async () => {
    const { server, world } = scene;
    await server.answer(await server.run(), 'approve');
    events = await world.store.logLength();
    const [row] = await sql("SELECT id FROM event_log WHERE type = 'human/approval_resolved'");
    approval = Number(row?.['id']);

    // Nothing asks for this checkpoint: the server's worker has to make it.
    checkpoints = world.store.settings().checkpointFile;
    await eventually('a checkpoint of every event', async () => {
      const response = await server.post('/log/verify', {});
      return ((await response.json()) as Verification).signedEvents === events;
    });
    const kept = await (await server.fetch('/log/checkpoint')).json();
    // As PowerShell saves what a command prints.
    const pretty = `\ufeff${JSON.stringify(kept, null, 2).replaceAll('\n', '\r\n')}`;
    writeFileSync(inFolder('kept.json'), pretty, 'utf16le');
    await server.program.kill();
    await sql('CREATE TABLE original AS SELECT * FROM event_log');
  });

  afterEach(async () => {
    await sql('DELETE FROM event_log');
    await sql('INSERT INTO event_log SELECT * FROM original');
  });

  it('passes an untouched log, and writes nothing', async () => {
    const before = readFileSync(checkpoints, 'utf8');
    const { stdout } = await ended(scene.world.cli(['log', 'verify']), 0);

    expect(stdout).toContain(`The log is intact: ${events} events.`);
    expect([await scene.world.store.logLength(), readFileSync(checkpoints, 'utf8')]).toEqual([
      events,
      before,
    ]);
  });

  it('names an approval that was rewritten, with its digest recomputed', async () => {
    const payload = '{"approvalId":"x","action":"reject"}';
    const digest = hash('sha256', payload, 'hex');
    await sql(
      'UPDATE event_log SET payload = ?, digest = ? WHERE id = ?',
      payload,
      digest,
      approval,
    );

    const { stdout } = await ended(scene.world.cli(['log', 'verify']), 1);
    expect(stdout).toContain(`Event ${approval} (human/approval_resolved, number`);
  });

  it('names an event that was removed, with the gap closed', async () => {
    await sql('DELETE FROM event_log WHERE id = 20');
    await sql('UPDATE event_log SET id = 1 - id WHERE id > 20');
    await sql('UPDATE event_log SET id = -id WHERE id < 0');

    expect(await firstFault()).toMatchObject({ kind: 'removed', id: 20 });
  });

  it('names the first of two events that changed places in their stream', async () => {
    await sql('UPDATE event_log SET seq = -seq WHERE id IN (20, 21)');
    await sql('UPDATE event_log SET seq = -seq + 41 - 2 * id WHERE id IN (20, 21)');

    expect(await firstFault()).toMatchObject({ kind: 'reordered', id: 20 });
  });

  it('names a payload that was blanked with no erasure', async () => {
    await sql("UPDATE event_log SET payload = '' WHERE id >= 20");

    expect(await firstFault()).toMatchObject({ kind: 'blanked', id: 20 });
  });

  it('notices a cut tail, and by a kept checkpoint when the file is gone too', async () => {
    await sql('DELETE FROM event_log WHERE id >= ?', approval);
    expect(await firstFault()).toMatchObject({ kind: 'cut', id: approval });

    const file = readFileSync(checkpoints);
    rmSync(checkpoints);
    expect(await firstFault()).toBeNull();
    const { fault } = await verify(1, '--checkpoint', inFolder('kept.json'));
    expect(fault).toMatchObject({ kind: 'cut', id: approval });
    writeFileSync(checkpoints, file);
  });

  it('holds to a kept checkpoint and to the first key, after a rotation and more work', async () => {
    const { world } = scene;
    const first = await jsonOf<{ pem: string }>(world.cli(['key', 'show', '--json']));
    writeFileSync(inFolder('first.pem'), first.pem);
    const server = await scene.restart();
    const next = await jsonOf<{ fingerprint: string }>(world.cli(['key', 'rotate', '--json']));
    await server.run();
    await server.program.kill('SIGTERM');

    const kept = ['--checkpoint', inFolder('kept.json'), '--key', inFolder('first.pem')];
    const result = await verify(0, ...kept);
    expect(result.events).toBeGreaterThan(events);
    expect(result.signers.at(-1)).toMatchObject({
      fingerprint: next.fingerprint,
      events: result.events,
    });
    expect((await verify(1, '--key', 'ab'.repeat(32))).fault?.kind).toBe('unproven');
  });
});
