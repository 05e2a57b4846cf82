import { describe, expect, it } from '@jest/globals';
import { eventually } from '../../../test/support/eventually.js';
import { books, Library } from '../../../test/support/storage/books.js';
import { add, note, origin, SECRET_KEY } from '../../../test/support/storage/notes.js';
import { dialects } from '../../../test/support/stores.js';
import { ExactRows, withText } from './exact-rows.js';
import { Seal } from './seal.js';
import type { EventRow } from './tables.js';

const seal = new Seal(SECRET_KEY);

describe.each(dialects)('Rows read as bytes on %s', (dialect) => {
  const site = new Library(dialect);

  async function scanned(): Promise<EventRow[]> {
    const all: EventRow[] = [];
    for await (const rows of new ExactRows(await site.database()).scan()) {
      all.push(...rows.map(withText));
    }
    return all;
  }

  it('are the rows that a plain query gives, also when they are blank', async () => {
    const [log, database] = [await site.log(), await site.database()];
    await add(log, 'a"\\', note('港 😀 \x1f \0'));
    await add(log, 'b', note(1));
    await log.erase('b', 'asked', () => undefined, origin);

    const { log: table } = new ExactRows(database);
    const plain = await database.read((db) => db.select().from(table).orderBy(table.id));
    expect(plain).toHaveLength(4);
    expect(await scanned()).toEqual(plain);
  });

  const changes = [
    'stream_id = concat(stream_id, char(31))',
    'payload = concat(char(31), payload)',
    'stream_id = concat(stream_id, char(0))',
    ...(dialect === 'sqlite' ? ['stream_id', 'seq', 'type', 'payload'] : []).map(
      (column) => `${column} = cast(${column} as blob)`,
    ),
  ];
  it.each(changes)('do not pass for genuine after %s', async (change) => {
    await add(await site.log(), 'a', note(1));
    await site.store.sql(`UPDATE event_log SET ${change} WHERE id = 2`);

    const rows = await scanned();
    expect(rows.map(({ id }) => id)).toEqual([1, 2]);
    expect(() => rows.forEach((row) => seal.verify(row))).toThrow('changed outside Imprimatur');
  });
});

describe('A row with invalid UTF-8 on SQLite', () => {
  const site = new Library('sqlite');

  it.each(['seq', 'payload', 'metadata'])(
    'is refused, and the process lives, when that is in its %s',
    async (column) => {
      const { log, projections } = await site.open([books]);
      await add(await site.log(), 'a', note(1));
      await site.store.sql(`UPDATE event_log SET ${column} = ${column} || x'ff' WHERE id = 2`);
      await site.store.sql(
        "INSERT INTO event_log SELECT 3, 'b' || x'ff', 1, ts, 'note/added', payload, metadata, digest, mac FROM event_log WHERE id = 2",
      );

      await eventually('the notices', () => log.tail.position === 3);
      await expect((await site.log()).read('a')).rejects.toMatchObject({ kind: 'untrusted_log' });
      await expect(projections.catchUp()).rejects.toThrow('changed outside Imprimatur');
    },
  );
});
