import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import type { ColumnKit, Row } from '#database';
import type { EventLog } from '#event-log';
import {
  Projections,
  type EntryProjection,
  type Projection,
  type StateProjection,
} from '#projections';
import { eventually } from '../../../test/support/eventually.js';
import {
  add,
  cleared,
  longText,
  note,
  oneTo,
  origin,
  type NoteEvent,
} from '../../../test/support/storage/notes.js';
import { Site } from '../../../test/support/storage/site.js';
import { dialects } from '../../../test/support/stores.js';

const bookColumns = (kit: ColumnKit) => ({
  streamId: kit.id('stream_id').notNull(),
  notes: kit.json<unknown[]>('notes').notNull(),
  updatedAt: kit.time('updated_at').notNull(),
});
type BookColumns = ReturnType<typeof bookColumns>;

/** Lists every note, so that one applied twice, missed or out of order shows. */
const books: StateProjection<BookColumns, NoteEvent> = {
  name: 'books',
  version: 1,
  columns: bookColumns,
  primaryKey: ['streamId'],
  types: ['note/added', 'note/cleared'],
  texts: ['value'],
  fold: (row, event) =>
    event.type === 'note/cleared'
      ? null
      : {
          streamId: event.streamId,
          notes: [...(row?.notes ?? []), event.data.value],
          updatedAt: event.ts,
        },
};

const lineColumns = (kit: ColumnKit) => ({
  streamId: kit.id('stream_id').notNull(),
  id: kit.int('id').notNull(),
});

const lines: EntryProjection<ReturnType<typeof lineColumns>, NoteEvent> = {
  name: 'note_lines',
  version: 1,
  columns: lineColumns,
  primaryKey: ['streamId', 'id'],
  types: ['note/added'],
  texts: [],
  entries: ({ streamId, id }) => [{ streamId, id }],
};

const rowsOf = (projections: Projections): Promise<Row<BookColumns>[]> =>
  projections.read(books, (db, table) => db.select().from(table).orderBy(table.streamId));
const linesOf = (projections: Projections): Promise<{ id: number }[]> =>
  projections.read(lines, (db, table) => db.select().from(table).orderBy(table.id));

async function notesOf(projections: Projections): Promise<Record<string, unknown[]>> {
  return Object.fromEntries((await rowsOf(projections)).map((row) => [row.streamId, row.notes]));
}

describe.each(dialects)('Projections on %s', (dialect) => {
  const site = new Site(dialect);
  const bookTables = async (): Promise<string[]> =>
    (await site.store.tables()).filter((name) => name.startsWith('books_')).toSorted();
  const viewed = (): Promise<unknown[]> => site.store.sql('SELECT stream_id, notes FROM books');

  async function open(
    list: Projection[] = [books, lines],
  ): Promise<{ log: EventLog; projections: Projections }> {
    const database = await site.database();
    const log = await site.log({ database });
    const projections = new Projections(database, log, list);
    site.closeLater(() => projections.close());
    // A read gives up after a while, and making the tables on a busy machine can take that long.
    await projections.catchUp();
    return { log, projections };
  }

  it('hold the same rows live as rebuilt, for any history', async () => {
    const [one, other] = [await open(), await open()];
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
    const instances = await Promise.all([open(), open()]);
    const [{ log, projections }] = instances;
    for (const n of oneTo(15)) {
      await add(log, 'a', note(n));
      await Promise.all(instances.map((instance) => instance.projections.catchUp()));
    }

    expect(await notesOf(projections)).toEqual({ a: oneTo(15) });
    expect(await linesOf(projections)).toHaveLength(15);
    expect(await bookTables()).toHaveLength(1);
  });

  it('reflect at once what another instance has appended', async () => {
    const [{ projections }, log] = [await open(), await site.log()];
    for (const n of oneTo(3)) {
      await add(log, 'a', note(n));
      expect(await notesOf(projections)).toEqual({ a: oneTo(n) });
    }
  });

  it('rebuild a log of several batches, and report progress', async () => {
    const { log, projections } = await open([books]);
    await add(log, 'a', ...oneTo(2500).map(note));
    const positions: number[] = [];

    expect(await projections.rebuild('books', (position) => positions.push(position))).toBe(2501);
    expect(positions.at(-1)).toBe(2501);
    expect(await notesOf(projections)).toEqual({ a: oneTo(2500) });
  });

  it('answer a reader whose table another instance replaces, again and again', async () => {
    const [reader, rebuilder] = [await open(), await open()];
    await add(reader.log, 'a', note(1));
    let rebuilds = 0;

    const notes = await reader.projections.read(books, async (db, table) => {
      if (rebuilds++ < 2) await rebuilder.projections.rebuild('books');
      return db.select({ notes: table.notes }).from(table);
    });

    expect(notes).toEqual([{ notes: [1] }]);
  });

  it('keep reads right while another instance rebuilds during appends', async () => {
    const [{ log, projections }, rebuilder] = [await open(), await open()];
    const finished = new AbortController();
    const rebuilding = rebuilder.projections.rebuild('books').finally(() => finished.abort());
    for (let n = 1, last = false; !last; n++) {
      last = finished.signal.aborted;
      await add(log, 'a', note(n));
      expect(await notesOf(projections)).toEqual({ a: oneTo(n) });
    }

    await rebuilding;
    expect(await bookTables()).toHaveLength(1);
  });

  it('halt only the one whose fold throws, and name the event', async () => {
    const fussy: typeof books = {
      ...books,
      fold(row, event) {
        if (event.seq === 2) throw new Error('Not that one');
        return books.fold(row, event);
      },
    };
    const { log, projections } = await open([fussy, lines]);
    await add(log, 'a', note(1), note(2), note(3));
    const error = expect.stringMatching(/Event 3 \(note\/added\) cannot be folded.*Not that one/);

    await expect(rowsOf(projections)).rejects.toMatchObject({
      kind: 'unavailable',
      message: error,
    });
    await expect(projections.rebuild('books')).rejects.toThrow('Event 3');
    expect(await linesOf(projections)).toHaveLength(3);
    expect(await projections.status()).toEqual([
      { name: 'books', version: 1, position: 1, lag: 3, error },
      { name: 'note_lines', version: 1, position: 4, lag: 0, error: null },
    ]);

    const mended = await open();
    expect(await notesOf(mended.projections)).toEqual({ a: [1, 2, 3] });
    await mended.projections.rebuild('books');
    expect(await bookTables()).toHaveLength(1);
  });

  it('keep the SQL view on the live table, unasked and across a rebuild', async () => {
    const { log, projections } = await open([books]);
    projections.follow();
    await add(log, 'a', note(1));
    await eventually('the row', async () => (await viewed()).length > 0);
    const [before] = await bookTables();
    await site.store.sql(`UPDATE ${before} SET notes = '["damaged"]'`);
    expect(await viewed()).toEqual([{ stream_id: 'a', notes: '["damaged"]' }]);

    await projections.rebuild('books');

    expect(await viewed()).toEqual([{ stream_id: 'a', notes: '[1]' }]);
    expect(await bookTables()).not.toContain(before);
  });

  it('build a new table for a new version, while the old one serves its own release', async () => {
    const old = await open([books]);
    await add(old.log, 'a', note(1), note(2));
    const latestOnly: typeof books = {
      ...books,
      version: 2,
      fold: (_, event) => books.fold(null, event),
    };
    const upgraded = await open([latestOnly]);
    await old.projections.rebuild('books');

    expect(await notesOf(upgraded.projections)).toEqual({ a: [2] });
    expect(await notesOf(old.projections)).toEqual({ a: [1, 2] });
    expect(await bookTables()).toEqual([
      expect.stringMatching(/_v1_/),
      expect.stringMatching(/_v2_/),
    ]);
    expect(await viewed()).toEqual([{ stream_id: 'a', notes: '[2]' }]);
  });

  it('keep the SQL view on the old version until the new one has caught up', async () => {
    const old = await open([books]);
    await add(old.log, 'a', note(1), note(2));
    await old.projections.catchUp();
    const stuck: typeof books = {
      ...books,
      version: 2,
      fold() {
        throw new Error('Not yet');
      },
    };

    await expect(open([stuck])).rejects.toThrow('Not yet');
    expect(await viewed()).toEqual([{ stream_id: 'a', notes: '[1,2]' }]);

    const mended: typeof books = { ...stuck, fold: (_, event) => books.fold(null, event) };
    await open([mended]);
    expect(await viewed()).toEqual([{ stream_id: 'a', notes: '[2]' }]);
  });

  it.each(['purged', 'caught up'])('hold nothing of an erased stream once %s', async (how) => {
    const erasures: Projection = { ...lines, name: 'erasures', types: ['stream/erased'] };
    const old = await open([books, { ...books, name: 'retired' }]);
    await add(old.log, 'a', note('secret'));
    await add(old.log, 'b', note('kept'));
    await old.projections.catchUp();
    const { log, projections } = await open([{ ...books, version: 2 }, lines, erasures]);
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
    const { projections } = await open();

    await expect(projections.rebuild('bookz')).rejects.toMatchObject({
      kind: 'not_found',
      message: expect.stringContaining('There are: books, note_lines.'),
    });
  });
});
