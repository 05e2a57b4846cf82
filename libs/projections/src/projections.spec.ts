import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import type { Projection } from '#projections';
import { eventually } from '../../../test/support/eventually.js';
import {
  books,
  Library,
  lines,
  linesOf,
  notesOf,
  rowsOf,
} from '../../../test/support/storage/books.js';
import {
  add,
  cleared,
  longText,
  note,
  oneTo,
  origin,
} from '../../../test/support/storage/notes.js';
import { dialects } from '../../../test/support/stores.js';

describe.each(dialects)('Projections on %s', (dialect) => {
  const site = new Library(dialect);

  it('hold the same rows live as rebuilt, for any history', async () => {
    const [one, other] = [await site.open(), await site.open()];
    const instance = fc.constantFrom(0, 1).map((n) => n === 0);
    const value = fc.constantFrom(1, 0.1, '\0\ud800', { $text: 1 }, longText('a'), [longText('b')]);
    const event = fc.oneof(
      { arbitrary: value.map(note), weight: 4 },
      { arbitrary: fc.constant(cleared), weight: 1 },
    );
    const step = fc.record({
      streamId: fc.constantFrom('a', 'b', 'c'),
      events: fc.array(event, { minLength: 1, maxLength: 3 }),
      writtenHere: instance,
      readHere: fc.option(instance, { freq: 3 }),
    });
    const expected = new Map<string, unknown[]>();

    // The histories pile up on one store, so a failing one cannot be shrunk.
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 16 }), async (steps) => {
        for (const { streamId, events, writtenHere, readHere } of steps) {
          await add((writtenHere ? one : other).log, streamId, ...events);
          for (const { type, data } of events) {
            if (type === 'note/cleared') expected.delete(streamId);
            else expected.set(streamId, [...(expected.get(streamId) ?? []), data.value]);
          }
          if (readHere !== null) await (readHere ? one : other).projections.catchUp();
        }
        const live = [await rowsOf(one.projections), await linesOf(one.projections)];
        expect(await notesOf(one.projections)).toEqual(Object.fromEntries(expected));

        for (const name of other.projections.names) await other.projections.rebuild(name);
        expect([await rowsOf(other.projections), await linesOf(other.projections)]).toEqual(live);
      }),
      { seed: 20_260_303, numRuns: 8, endOnFailure: true },
    );
  });

  it('apply nothing twice when two instances make and advance one table', async () => {
    await site.log();
    const instances = await Promise.all([site.open(), site.open()]);
    const [{ log, projections }] = instances;
    for (const n of oneTo(15)) {
      await add(log, 'a', note(n));
      await Promise.all(instances.map((instance) => instance.projections.catchUp()));
    }

    expect(await notesOf(projections)).toEqual({ a: oneTo(15) });
    expect(await linesOf(projections)).toHaveLength(15);
    expect(await site.bookTables()).toHaveLength(1);
  });

  it('reflect at once what another instance has appended', async () => {
    const [{ projections }, log] = [await site.open(), await site.log()];
    for (const n of oneTo(3)) {
      await add(log, 'a', note(n));
      expect(await notesOf(projections)).toEqual({ a: oneTo(n) });
    }
  });

  it('answer a reader whose table another instance replaces, again and again', async () => {
    const [reader, rebuilder] = [await site.open(), await site.open()];
    await add(reader.log, 'a', note(1));
    let rebuilds = 0;

    const notes = await reader.projections.read(books, async (db, table) => {
      if (rebuilds++ < 2) await rebuilder.projections.rebuild('books');
      return db.select({ notes: table.notes }).from(table);
    });

    expect(notes).toEqual([{ notes: [1] }]);
  });

  it('keep reads right while another instance rebuilds during appends', async () => {
    const [{ log, projections }, rebuilder] = [await site.open(), await site.open()];
    const finished = new AbortController();
    const rebuilding = rebuilder.projections.rebuild('books').finally(() => finished.abort());
    for (let n = 1, last = false; !last; n++) {
      last = finished.signal.aborted;
      await add(log, 'a', note(n));
      expect(await notesOf(projections)).toEqual({ a: oneTo(n) });
    }

    await rebuilding;
    expect(await site.bookTables()).toHaveLength(1);
  });

  it('keep the SQL view on the live table, unasked and across a rebuild', async () => {
    const { log, projections } = await site.open([books]);
    projections.follow();
    await add(log, 'a', note(1));
    await eventually('the row', async () => (await site.viewed()).length > 0);
    const [before] = await site.bookTables();
    await site.store.sql(`UPDATE ${before} SET notes = '["damaged"]'`);
    expect(await site.viewed()).toEqual([{ stream_id: 'a', notes: '["damaged"]' }]);

    await projections.rebuild('books');

    expect(await site.viewed()).toEqual([{ stream_id: 'a', notes: '[1]' }]);
    expect(await site.bookTables()).not.toContain(before);
  });

  it('build a new table for a new version, while the old one serves its own release', async () => {
    const old = await site.open([books]);
    await add(old.log, 'a', note(1), note(2));
    const latestOnly: typeof books = {
      ...books,
      version: 2,
      fold: (_, event) => books.fold(null, event),
    };
    const upgraded = await site.open([latestOnly]);
    await old.projections.rebuild('books');

    expect(await notesOf(upgraded.projections)).toEqual({ a: [2] });
    expect(await notesOf(old.projections)).toEqual({ a: [1, 2] });
    expect(await site.bookTables()).toEqual([
      expect.stringMatching(/_v1_/),
      expect.stringMatching(/_v2_/),
    ]);
    expect(await site.viewed()).toEqual([{ stream_id: 'a', notes: '[2]' }]);
  });

  it('keep the SQL view on the old version until the new one has caught up', async () => {
    const old = await site.open([books]);
    await add(old.log, 'a', note(1), note(2));
    await old.projections.catchUp();
    const stuck: typeof books = {
      ...books,
      version: 2,
      fold() {
        throw new Error('Not yet');
      },
    };

    await expect(site.open([stuck])).rejects.toThrow('Not yet');
    expect(await site.viewed()).toEqual([{ stream_id: 'a', notes: '[1,2]' }]);

    const mended: typeof books = { ...stuck, fold: (_, event) => books.fold(null, event) };
    await site.open([mended]);
    expect(await site.viewed()).toEqual([{ stream_id: 'a', notes: '[2]' }]);
  });

  it("give the view back after a rollback, and drop a release's tables once it is gone", async () => {
    const old = await site.open([books]);
    await add(old.log, 'a', note(1), note(2));
    const latestOnly: typeof books = { ...books, version: 2, fold: (_, e) => books.fold(null, e) };
    await site.open([latestOnly, lines]);
    await old.projections.catchUp();
    expect(await old.projections.prune()).toEqual([]);
    expect(await site.viewed()).toEqual([{ stream_id: 'a', notes: '[2]' }]);

    const longAgo = dialect === 'mysql' ? '2020-01-01' : '2020-01-01T00:00:00.000Z';
    await site.store.sql('UPDATE projection_builds SET used_at = ?', [longAgo]);
    old.projections.follow();

    await eventually('the drop', async () => (await old.projections.status()).length === 1);
    await eventually('the other drop', async () => (await site.bookTables()).length === 1);
    expect(await site.viewed()).toEqual([{ stream_id: 'a', notes: '[1,2]' }]);
    expect(await site.store.tables()).not.toContainEqual(expect.stringMatching(/^note_lines/));
    await expect(site.store.sql('SELECT * FROM note_lines')).rejects.toThrow(/note_lines/);
  });

  it('build a new table when the columns change and the version does not', async () => {
    await add((await site.open([books])).log, 'a', note(1));
    const wider: Projection = {
      ...books,
      columns: (kit) => ({ ...books.columns(kit), seq: kit.int('seq') }),
      fold: (_, { streamId, seq, ts }) => ({ streamId, notes: [], updatedAt: ts, seq }),
    };
    await site.open([wider]);

    expect(await site.store.sql('SELECT seq FROM books')).toEqual([{ seq: 1 }]);
  });

  it.each([0, 1])('build again a table that someone drops, %i events behind', async (behind) => {
    const { log, projections } = await site.open([books]);
    await add(log, 'a', note(1));
    if (behind === 0) await projections.catchUp();
    await site.store.sql(`DROP TABLE ${(await site.bookTables()).join()}`);

    expect(await eventually('an answer', () => notesOf(projections).catch(() => false))).toEqual({
      a: [1],
    });
  });

  it.each(['purged', 'caught up'])('hold nothing of an erased stream once %s', async (how) => {
    const erasures: Projection = { ...lines, name: 'erasures', types: ['stream/erased'] };
    const old = await site.open([books, { ...books, name: 'retired' }]);
    await add(old.log, 'a', note('secret'));
    await add(old.log, 'b', note('kept'));
    await old.projections.catchUp();
    const { log, projections } = await site.open([{ ...books, version: 2 }, lines, erasures]);
    const everything = async (): Promise<string> => {
      const tables = (await site.store.tables()).filter((name) => /^(books|retired)_/.test(name));
      return JSON.stringify(
        await Promise.all(tables.map((t) => site.store.sql(`SELECT * FROM ${t}`))),
      );
    };
    expect((await everything()).match(/secret/g)).toHaveLength(3);

    await log.erase('a', 'asked', () => undefined, origin);
    await (how === 'purged' ? projections.purge('a') : projections.catchUp());

    expect((await everything()).match(/secret|kept/g)).toEqual(['kept', 'kept', 'kept']);
    await projections.catchUp();
    await projections.purge('a');
    for (const rebuilt of [[], projections.names]) {
      for (const name of rebuilt) await projections.rebuild(name);
      expect(await notesOf(projections)).toEqual({ b: ['kept'] });
      expect(await linesOf(projections)).toEqual([{ streamId: 'b', id: 3 }]);
      expect(await site.store.sql('SELECT * FROM erasures')).toEqual([{ stream_id: 'a', id: 4 }]);
    }
    await expect(projections.purge('b')).rejects.toThrow('b has not been erased');
  });

  it('name the projections that exist when asked for another', async () => {
    const { projections } = await site.open();

    await expect(projections.rebuild('bookz')).rejects.toMatchObject({
      kind: 'not_found',
      message: expect.stringContaining('There are: books, note_lines.'),
    });
  });
});
