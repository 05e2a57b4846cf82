import { setTimeout as sleep } from 'node:timers/promises';
import { createHash } from 'node:crypto';
import { describe, expect, it, jest } from '@jest/globals';
import { z } from 'zod';
import { eventType, isConflict, type NewEvent } from '#event-log';
import { deferred } from '../../../test/support/deferred.js';
import {
  add,
  longText,
  note,
  oneTo,
  origin,
  valuesOf,
} from '../../../test/support/storage/notes.js';
import { Site } from '../../../test/support/storage/site.js';
import { dialects } from '../../../test/support/stores.js';
import { CommitStatements } from './commit-statements.js';
import { Rows } from './rows.js';

const AWKWARD: unknown[] = [
  '港口 👩‍👩‍👧 é e\u0301',
  'before\0after',
  'high \ud83d low \ude00',
  `'"\\ ? %_ \r\n\u001a\u2028`,
  { $text: { seq: 1, hash: 'not a reference' }, $$text: 1, $: 2 },
  JSON.parse('{"__proto__":{"polluted":true},"constructor":1}'),
  [0.1 + 0.2, 5e-324, Number.MAX_VALUE, 1e21, 2 ** 53 + 2, 0.9999999999999999],
  { zebra: 1, apple: 2, m: { z: null, a: [] } },
];

describe.each(dialects)('The event log on %s', (dialect) => {
  const site = new Site(dialect);
  const ids = async (): Promise<number[]> =>
    (await site.store.sql<{ id: number }>('SELECT id FROM event_log ORDER BY id')).map(
      ({ id }) => id,
    );
  const payloads = async (streamId: string): Promise<string[]> => {
    const query = 'SELECT payload FROM event_log WHERE stream_id = ? ORDER BY seq';
    return (await site.store.sql<{ payload: string }>(query, [streamId])).map((row) => row.payload);
  };

  describe('appending', () => {
    it('gives another instance the same events, with their places and origin', async () => {
      const [log, other] = [await site.log(), await site.log()];
      expect(await log.append('a', 0, [note(1), note(2)], origin)).toBe(2);

      const ts = expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/);
      expect(await other.read('a')).toEqual([
        { ...note(1), ...origin, id: 2, streamId: 'a', seq: 1, ts },
        { ...note(2), ...origin, id: 3, streamId: 'a', seq: 2, ts },
      ]);
      expect(await log.read('a')).toEqual(await other.read('a'));
      expect(await other.read('a', 1)).toMatchObject([{ seq: 1 }]);
      expect(await other.read('A')).toEqual([]);
    });

    it('leaves no gap in ids, and keeps each stream in order, when two instances race', async () => {
      const [log, other] = [await site.log(), await site.log()];
      await Promise.all(
        oneTo(30).map((n) => add(n % 2 ? log : other, `s${n % 3}`, note(n), note(n))),
      );

      expect(await ids()).toEqual(oneTo(61));
      expect(await log.head()).toBe(61);
      const query = "SELECT seq FROM event_log WHERE stream_id = 's0' ORDER BY id";
      expect(await site.store.sql(query)).toEqual(oneTo(20).map((seq) => ({ seq })));
    });

    it('refuses a version that is behind or ahead, even one that it last saw itself', async () => {
      const [log, other] = [await site.log(), await site.log()];
      await add(log, 'a', note(1));
      await add(other, 'a', note(2));
      // The log now ends where this instance left it, but the stream does not.
      for (const n of [1, 2]) await add(log, 'b', note(n));

      for (const expected of [1, 0, 3]) {
        expect(await log.append('a', expected, [note('late')], origin).catch(isConflict)).toBe(
          true,
        );
      }
      expect(await valuesOf(log, 'a')).toEqual([1, 2]);
    });

    it('puts concurrent appends in one commit, where a conflict fails only its own', async () => {
      const database = await site.database();
      const writer = database.openWriter();
      jest.spyOn(database, 'openWriter').mockReturnValueOnce(writer);
      const log = await site.log({ database });
      const commits = [jest.spyOn(writer, 'insertIf'), jest.spyOn(writer, 'transaction')];

      const outcomes = await Promise.all(
        ['a', 'b', 'a', 'c'].map((streamId, n) =>
          log
            .append(streamId, 0, [note(n)], origin)
            .catch((error: unknown) => isConflict(error) && 'conflict'),
        ),
      );

      expect(outcomes).toEqual([1, 1, 'conflict', 1]);
      expect(commits.map(({ mock }) => mock.calls.length)).toEqual([1, 0]);
      expect(await ids()).toEqual(oneTo(4));
    });

    it('fails only the decision that throws under the lock', async () => {
      const log = await site.log();
      const refuse = (): never => {
        throw new Error('No');
      };
      const outcomes = await Promise.allSettled([
        add(log, 'a', note(1)),
        log.appendUnderLock('b', refuse, origin),
        add(log, 'c', note(1)),
      ]);

      expect(outcomes).toMatchObject([{ value: 1 }, { reason: { message: 'No' } }, { value: 1 }]);
      expect(await ids()).toEqual(oneTo(3));
    });

    it('leaves no gap when the database has gone back to an earlier state', async () => {
      const log = await site.log();
      await add(log, 'a', note(1), note(2));
      await site.store.sql('DELETE FROM event_log WHERE id > 1');
      await add(log, 'b', note(3));

      expect(await ids()).toEqual(oneTo(2));
    });

    it('appends nothing after an event that the database has lost', async () => {
      const log = await site.log();
      await add(log, 'a', note(1), note(2));
      await site.store.sql('DELETE FROM event_log WHERE id > 2');
      for (const n of [1, 2]) await add(log, 'b', note(n));

      expect(await log.append('a', 2, [note(3)], origin).catch(isConflict)).toBe(true);
      expect(await valuesOf(await site.log(), 'a')).toEqual([1]);
    });

    it('never fills the place of a deleted event', async () => {
      await add(await site.log(), 'a', note(1), note(2));
      await site.store.sql("DELETE FROM event_log WHERE stream_id = 'a' AND seq = 1");
      const log = await site.log();
      await add(log, 'b', note(1));

      expect(await log.append('a', 0, [note('other')], origin).catch(isConflict)).toBe(true);
      await expect(log.read('a')).rejects.toMatchObject({ kind: 'untrusted_log' });
    });

    it('holds a lone writer off while another decides under the lock', async () => {
      const [log, database] = [await site.log(), await site.database()];
      await add(log, 'a', note(1));
      const writer = database.openWriter();

      const { waiting } = await writer.transaction(async (tx) => {
        await new CommitStatements(database).lock(tx);
        const waiting = log.append('a', 1, [note(2)], origin);
        expect(await Promise.race([waiting, sleep(100, 'held')])).toBe('held');
        return { waiting };
      });
      writer.close();

      expect(await waiting).toBe(2);
    });

    it('takes an event of 16 MiB, and refuses one byte more', async () => {
      const log = await site.log();
      const room = 16 * 1024 * 1024 - '{"value":""}'.length;
      // Three bytes a character: the limit is not on the string's length.
      const largest = '港'.repeat(Math.floor(room / 3)) + 'x'.repeat(room % 3);

      await expect(add(log, 'a', note(`${largest}x`))).rejects.toMatchObject({ kind: 'too_large' });
      expect(await add(log, 'a', note(largest))).toBe(1);
      // Compared apart, so that a failure does not print it.
      expect((await valuesOf(await site.log(), 'a'))[0] === largest).toBe(true);
    });

    it('refuses a stream id that a database would change or cut', async () => {
      const log = await site.log();
      for (const streamId of ['', 'a ', '港', 'x'.repeat(192)]) {
        await expect(log.append(streamId, 0, [note(1)], origin)).rejects.toThrow('A stream id is');
      }
    });

    it('refuses to append once closed', async () => {
      const log = await site.log();
      await log.close();
      await expect(add(log, 'a', note(1))).rejects.toMatchObject({ kind: 'unavailable' });
    });
  });

  describe('payloads', () => {
    it('come back exactly, key order included', async () => {
      await add(await site.log(), 'a', ...AWKWARD.map(note));

      expect(JSON.stringify(await valuesOf(await site.log(), 'a'))).toBe(JSON.stringify(AWKWARD));
    });

    it('have the SHA-256 of their stored bytes as digest', async () => {
      await add(await site.log(), 'a', ...AWKWARD.map(note));
      const measure = dialect === 'mysql' ? 'SHA2(payload, 256)' : 'hex(payload)';
      const rows = await site.store.sql<{ digest: string; measured: string }>(
        `SELECT digest, ${measure} AS measured FROM event_log WHERE stream_id = 'a'`,
      );
      const hashes = rows.map(({ measured }) =>
        dialect === 'mysql' ? measured : createHash('sha256').update(measured, 'hex').digest('hex'),
      );

      expect(hashes).toHaveLength(AWKWARD.length);
      expect(rows.map(({ digest }) => digest)).toEqual(hashes);
    });

    it('hold a long text once in each stream, whichever instance repeats it', async () => {
      const [log, other] = [await site.log(), await site.log()];
      const text = longText('harbour');
      await add(log, 'a', note([text, text]), note({ again: text }));
      await add(log, 'a', note(text));
      await add(other, 'a', note(text));
      await add(log, 'b', note(text));

      const copies = async (streamId: string): Promise<number[]> =>
        (await payloads(streamId)).map((payload) => payload.split(text).length - 1);
      expect([await copies('a'), await copies('b')]).toEqual([[1, 0, 0, 0], [1]]);
      expect(await valuesOf(await site.log(), 'a')).toEqual([
        [text, text],
        { again: text },
        text,
        text,
      ]);
    });

    it('never refer to a text whose append lost its race', async () => {
      const log = await site.log();
      const text = longText('lost');
      await Promise.allSettled(
        ['won', text].map((value) => log.append('a', 0, [note(value)], origin)),
      );
      await add(log, 'a', note(text));

      expect(await valuesOf(await site.log(), 'a')).toEqual(['won', text]);
    });

    it('keep apart long texts that differ only in a lone surrogate', async () => {
      const texts = ['\ud800', '\ud801', '\ufffd'].map((end) => longText('same') + end);
      await add(await site.log(), 'a', note(texts), note(texts));

      expect(await valuesOf(await site.log(), 'a')).toEqual([texts, texts]);
    });
  });

  describe('changes made with SQL', () => {
    const second = "WHERE stream_id = 'a' AND seq = 2";
    const edited = '{"value":"edited"}';
    const digest = createHash('sha256').update(edited).digest('hex');
    const unsigned = 'Event 2 of a was not written with this SECRET_KEY';

    it.each([
      [
        'an edited payload',
        `UPDATE event_log SET payload = '${edited}' ${second}`,
        'Event 2 of a does not match its digest',
      ],
      [
        'an edit with its digest',
        `UPDATE event_log SET payload = '${edited}', digest = '${digest}' ${second}`,
        unsigned,
      ],
      [
        'another actor',
        `UPDATE event_log SET metadata = REPLACE(metadata, 'mei', 'eve') ${second}`,
        unsigned,
      ],
      ['another type', `UPDATE event_log SET type = 'note/cleared' ${second}`, unsigned],
      ['another time', `UPDATE event_log SET ts = '2020-01-01 00:00:00' ${second}`, unsigned],
      ['a missing row', `DELETE FROM event_log ${second}`, 'Event 2 of a is missing'],
      [
        'a copy of a real row',
        `INSERT INTO event_log SELECT 5, stream_id, 4, ts, type, payload, metadata, digest, mac FROM event_log ${second}`,
        'Event 4 of a was not written with this SECRET_KEY',
      ],
    ])('are refused: %s', async (_, change, complaint) => {
      await add(await site.log(), 'a', note(1), note(2), note(3));
      await site.store.sql(change);
      const log = await site.log();

      await expect(log.read('a')).rejects.toMatchObject({
        kind: 'untrusted_log',
        message: expect.stringContaining(complaint),
      });
      expect(await add(log, 'untouched', note(1))).toBe(1);
    });
  });

  it('never answers a read with a query that began before it', async () => {
    const [log, other] = [await site.log(), await site.log()];
    await add(other, 'a', note(1));
    const [answered, delivered] = [deferred(), deferred()];
    const query = jest.spyOn(Rows.prototype, 'ofStream');
    query.mockImplementationOnce(async function (this: Rows, ...asked) {
      const rows = await this.ofStream(...asked);
      query.mockRestore();
      answered.resolve();
      await delivered.promise;
      return rows;
    });
    const early = log.read('a');
    await answered.promise;
    await add(other, 'a', note(2));

    expect(await log.read('a')).toHaveLength(2);
    delivered.resolve();
    expect(await early).toHaveLength(2);
  });

  it('refuses another SECRET_KEY with the remedy, even before any append', async () => {
    await site.log();

    await expect(site.log({ secretKey: 'some other secret key' })).rejects.toThrow(
      /SECRET_KEY is not the key .* Set SECRET_KEY to that key, or restore the file "secret-key"/,
    );
    expect(await ids()).toEqual([1]);
  });

  describe('types', () => {
    const first = { 'note/added': eventType(z.strictObject({ value: z.number() })) };
    const third = {
      'note/added': eventType(
        z.strictObject({ values: z.array(z.number()) }),
        ({ value }) => ({ renamed: value }),
        ({ renamed }) => ({ values: [renamed] }),
      ),
    };
    const listed: NewEvent = { type: 'note/added', data: { values: [2, 3] } };

    it('are checked before any of an append is written', async () => {
      const log = await site.log({ events: first });
      const append = (event: NewEvent): Promise<number> =>
        log.append('a', 0, [note(1), event], origin);

      await expect(append(note('text'))).rejects.toThrow(/^Invalid note\/added event\. value: /);
      await expect(append({ type: 'note/odd', data: {} })).rejects.toThrow(
        'No library defines the event note/odd',
      );
      expect(await ids()).toEqual([1]);
    });

    it('are upcast on read, and the rows stay as they were', async () => {
      await add(await site.log({ events: first }), 'a', note(1));
      await (await site.log({ events: third })).append('a', 1, [listed], origin);

      const events = await (await site.log({ events: third })).read('a');
      expect(events.map(({ data }) => data)).toEqual([{ values: [1] }, { values: [2, 3] }]);
      expect(await payloads('a')).toEqual(['{"value":1}', '{"values":[2,3]}']);
    });

    it('from a later release are refused, not skipped', async () => {
      await (await site.log({ events: third })).append('a', 0, [listed], origin);

      for (const events of [first, {}]) {
        await expect((await site.log({ events })).read('a')).rejects.toMatchObject({
          kind: 'unavailable',
          message: expect.stringMatching(/note\/added version 3.*Upgrade/),
        });
      }
    });

    it('belong to one library each', async () => {
      const events = { 'log/opened': eventType(z.object({})) };
      await expect(site.log({ events })).rejects.toThrow(
        'Two libraries define the event log/opened',
      );
    });
  });
});
