import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { Seal } from '#event-log';
import { add, note, SECRET_KEY } from '../../../../test/support/storage/notes.js';
import { Site } from '../../../../test/support/storage/site.js';
import { dialects } from '../../../../test/support/stores.js';
import { fingerprintOf } from '../keys/signatures.js';
import { Signer } from '../keys/signer.js';
import { inspect, type Trust, type Verification } from '../verify/inspector.js';
import { storedEntries } from '../verify/stored-entries.js';
import { CheckpointFile } from './checkpoint-file.js';
import { Checkpointer } from './checkpointer.js';

describe.each(dialects)('Checkpoints on %s', (dialect) => {
  const site = new Site(dialect);
  const seal = new Seal(SECRET_KEY);

  async function open() {
    const { checkpointFile, signingKeyFile } = site.store.settings();
    const database = await site.database();
    const [file, signer] = [new CheckpointFile(checkpointFile), new Signer(signingKeyFile)];
    const verify = (trust: Partial<Trust> = {}): Promise<Verification> =>
      inspect(storedEntries(database, file), { seal, ...trust });
    const checkpointer = new Checkpointer(database, seal, file, signer);
    return { log: await site.log({ database }), checkpointer, file, signer, verify };
  }

  it('stay in order when several processes share the file and the log grows', async () => {
    const all = [await open(), await open(), await open()] as const;
    await Promise.all(
      all.map(async ({ log, checkpointer, verify }, stream) => {
        for (let round = 0; round < 6; round++) {
          await add(log, `s${stream}`, note(round));
          await checkpointer.signToHead();
          expect((await verify()).fault).toBeNull();
        }
      }),
    );

    expect(await all[0].verify()).toMatchObject({ ok: true, events: 19, signedEvents: 19 });
  });

  it('cover what a process wrote by the time it has closed', async () => {
    const { log, checkpointer, file } = await open();
    checkpointer.follow(() => log.tail.position);
    await add(log, 'a', note(1));
    await checkpointer.close();

    expect((await file.last())?.events).toBe(2);
  });

  it('go on after a crash tore the last line', async () => {
    const { log, checkpointer, file, verify } = await open();
    await checkpointer.signToHead();
    appendFileSync(file.path, '{"events":2,"ha');
    expect(await verify()).toMatchObject({ ok: true, checkpoints: 1 });
    await add(log, 'a', note(1));
    await checkpointer.signToHead();

    expect(await verify()).toMatchObject({ ok: true, checkpoints: 2 });
  });

  it('leave a file alone that is something else', async () => {
    const { checkpointer, file } = await open();
    writeFileSync(file.path, 'A shopping list\n');

    await expect(checkpointer.signToHead()).rejects.toThrow('is not a checkpoint');
    expect(readFileSync(file.path, 'utf8')).toBe('A shopping list\n');
  });

  const onSqlite = [
    'stream_id = stream_id || char(0)',
    'type = CAST(type AS BLOB)',
    "payload = payload || CAST(x'ff' AS TEXT)",
    'payload = char(31) || payload',
  ];
  it.each(dialect === 'sqlite' ? onSqlite : ['stream_id = CONCAT(stream_id, CHAR(0))'])(
    'are not met by a row with %s',
    async (change) => {
      const { log, checkpointer, verify } = await open();
      await add(log, 'a', note(1), note(2));
      await checkpointer.signToHead();
      await site.store.sql(`UPDATE event_log SET ${change} WHERE id = 3`);

      expect((await verify()).fault?.id).toBe(3);
    },
  );

  it('are never signed over a forged row', async () => {
    const { log, checkpointer, file } = await open();
    await add(log, 'a', note(1), note(2));
    await site.store.sql("UPDATE event_log SET type = 'note/cleared' WHERE id = 2");

    await expect(checkpointer.signToHead()).rejects.toThrow('event 2 is missing or forged');
    expect(await file.last()).toBeUndefined();
  });

  it('are never signed over a cut, even once the log has grown back', async () => {
    const { log, checkpointer, verify } = await open();
    await add(log, 'a', note(1), note(2));
    await checkpointer.signToHead();
    await site.store.sql('DELETE FROM event_log WHERE id = 3');
    await expect(checkpointer.signToHead()).rejects.toThrow('event 3 is missing');
    await add(await site.log(), 'b', note(3), note(4));

    await expect(checkpointer.signToHead()).rejects.toThrow('event 3 is not the one');
    expect((await verify()).fault?.kind).toBe('rewritten');
  });

  it('stay provable with the first key after two rotations', async () => {
    const { log, checkpointer, signer, verify } = await open();
    const keys = [fingerprintOf(signer.publicKey)];
    for (const round of [1, 2]) {
      await checkpointer.rotate();
      await add(log, 'a', note(round));
      await checkpointer.signToHead();
    }

    const { ok, signers } = await verify({ keys });
    expect(ok).toBe(true);
    expect(signers.map(({ namedBy }) => namedBy)).toEqual([null, keys[0], signers[1]?.fingerprint]);
    expect(signers[2]?.fingerprint).toBe(fingerprintOf(signer.publicKey));
  });

  it('go on under a new key when the key is lost, which the old one cannot vouch for', async () => {
    const { log, checkpointer, signer, verify } = await open();
    const kept = [await checkpointer.signToHead()];
    const keys = [fingerprintOf(signer.publicKey)];
    rmSync(signer.path);
    expect((await checkpointer.signToHead()).key).toBe(signer.publicKey);
    await add(log, 'a', note(1));
    await checkpointer.signToHead();

    expect(await verify({ kept })).toMatchObject({ ok: true, signedEvents: 2 });
    expect((await verify({ keys })).fault).toMatchObject({ kind: 'unproven', id: 2 });
  });
});
