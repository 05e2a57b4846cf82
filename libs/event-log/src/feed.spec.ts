import { describe, expect, it } from '@jest/globals';
import { z } from 'zod';
import { eventType, type Interest, type Recorded } from '#event-log';
import { eventually } from '../../../test/support/eventually.js';
import {
  add,
  cleared,
  longText,
  note,
  oneTo,
  origin,
} from '../../../test/support/storage/notes.js';
import { readFeed } from '../../../test/support/storage/read-feed.js';
import { Site } from '../../../test/support/storage/site.js';
import { dialects } from '../../../test/support/stores.js';
import type { Packed } from './exact-rows.js';

const notes: Interest = { types: ['note/added'], texts: ['value'] };

const eventsOf = async (...read: Parameters<typeof readFeed>): Promise<Recorded[]> =>
  (await readFeed(...read)).events;
const allow = (): void => undefined;

describe.each(dialects)('The feed on %s', (dialect) => {
  const site = new Site(dialect);

  it('gives the wanted types in any range, alike from memory and from the database', async () => {
    const [writer, reader] = [await site.log(), await site.log()];
    await add(writer, 'a', note(2), cleared);
    await add(writer, 'b', note(4));
    await add(writer, 'a', note(5));

    for (const upTo of oneTo(5)) {
      for (let after = 0; after <= upTo; after++) {
        const stored = await eventsOf(reader, notes, after, upTo);
        const wanted = [2, 4, 5].filter((id) => id > after && id <= upTo);
        expect(stored).toMatchObject(wanted.map((id) => ({ id, ...note(id) })));
        expect(await eventsOf(writer, notes, after, upTo)).toEqual(stored);
      }
    }
  });

  it('loses and repeats nothing where one query ends and the next begins', async () => {
    const ids = [100_000, 100_001, 500_000, 500_001, 900_001];
    await add(await site.log(), 'a', ...ids.map(note));
    const { feed } = await site.log();
    for (const [index, id] of ids.entries()) {
      await site.store.sql(`UPDATE event_log SET id = ${id} WHERE id = ${index + 2}`);
    }

    const found: number[] = [];
    for await (const { events } of feed.read(notes, 0, 900_001, true)) {
      found.push(...events.map(({ id }) => id));
    }
    expect(found).toEqual(ids);
  });

  it('needs no query for its own latest commits', async () => {
    const log = await site.log();
    await add(log, 'a', note(1));
    await site.store.sql('DELETE FROM event_log');

    expect(await eventsOf(log, notes, 1, 2)).toMatchObject([note(1)]);
  });

  it("includes another instance's events between and after its own", async () => {
    const [log, other] = [await site.log(), await site.log()];
    for (const n of oneTo(4)) await add(n % 2 ? log : other, 'a', note(n));

    expect(await eventsOf(log, notes, 0, 5)).toMatchObject(oneTo(4).map(note));
    expect(await eventsOf(log, notes, 3, 5)).toMatchObject([note(3), note(4)]);
  });

  it('fetches the texts that are wanted, and only those', async () => {
    const [writer, reader] = [await site.log(), await site.log()];
    const [old, aside, fresh] = ['old', 'aside', 'fresh'].map(longText);
    const data = { value: { $key: [old, fresh, fresh] }, aside };
    await add(writer, 'a', note(old), note(aside), { type: 'note/added', data });
    const dataOf = async (texts: string[], log = reader): Promise<unknown> =>
      (await eventsOf(log, { ...notes, texts }, 3, 4))[0]?.data;

    expect(await dataOf(['value', 'aside'])).toEqual(data);
    expect(await dataOf(['value', 'aside'], writer)).toEqual(data);
    expect(await dataOf(['value', 'absent'])).toEqual({ ...data, aside: '' });
    expect(await dataOf([])).toMatchObject({ aside: '' });
  });

  it('fetches a wanted text that an older version kept under another name', async () => {
    const text = longText('old');
    await add(await site.log(), 'a', note(text), note(text));
    const renamed = eventType(z.object({ body: z.unknown() }), ({ value }) => ({ body: value }));
    const log = await site.log({ events: { 'note/added': renamed } });

    const [event] = await eventsOf(log, { ...notes, texts: ['body'] }, 2, 3);
    expect(event?.data).toEqual({ body: text });
  });

  it('gives nothing of an erased stream, from memory or from the database', async () => {
    const [writer, eraser] = [await site.log(), await site.log()];
    await add(writer, 'a', note('secret'));
    await add(writer, 'b', note('kept'));
    await eraser.erase('a', 'asked', allow, origin);
    await eventually('the erasure to be heard of', () => writer.tail.position === 4);

    for (const log of [writer, eraser]) {
      const stretch = {
        events: [expect.objectContaining(note('kept'))],
        erased: new Map([['a', 4]]),
      };
      expect(await readFeed(log, notes, 1, 3)).toEqual(stretch);
      expect(await readFeed(log, notes, 1, 4)).toEqual(stretch);
    }
  });

  it('leaves out an event whose text is erased between two reads', async () => {
    const [writer, database] = [await site.log(), await site.database()];
    await add(writer, 'a', note(longText('secret')), note(longText('secret')));
    const reader = await site.log({ database });
    const read = database.read.bind(database);
    let erasing: Promise<unknown> | undefined;
    database.read = async (query) => {
      const rows = await read(query);
      const refers = (rows as Partial<Packed>[]).some(({ bytes }) => bytes?.includes('$text'));
      if (refers) await (erasing ??= writer.erase('a', 'asked', allow, origin));
      return rows;
    };

    expect(await readFeed(reader, notes, 2, 3)).toEqual({
      events: [],
      erased: new Map([['a', 4]]),
    });
  });

  it.each([
    ["payload = '' WHERE id = 3", /Event 3 .* is blank, but no one erased it/],
    ["payload = '' WHERE id = 2", /Event 3 .* Event 1 of a is blank or missing/],
    [`payload = '{"value":0}' WHERE id = 3`, /Event 3 .* does not match its digest/],
    ["stream_id = 'c' WHERE id = 3", /Event 3 .* not written with this SECRET_KEY/],
    ["type = 'stream/erased' WHERE id = 3", /Event 3 .* not written with this SECRET_KEY/],
    ["stream_id = 'c' WHERE id = 2", /Event 3 .* missing/],
  ])('refuses a log in which SQL has set %s', async (change, fault) => {
    await add(await site.log(), 'a', note(longText('a')), note(longText('a')));
    await site.store.sql(`UPDATE event_log SET ${change}`);

    await expect(readFeed(await site.log(), notes, 2, 3)).rejects.toThrow(fault);
  });

  it('reads large events a few at a time, in a short range as in a long one', async () => {
    const [writer, reader] = [await site.log(), await site.log()];
    const large = oneTo(6).map((n) => String(n).repeat(600_000));
    await add(writer, 'a', ...large.map(note), ...large.map(note), ...oneTo(500).map(note));

    for (const upTo of [7, 513]) {
      const sizes: number[] = [];
      for await (const { events } of reader.feed.read(notes, 1, upTo)) sizes.push(events.length);
      expect(sizes.slice(0, 3)).toEqual([2, 2, 2]);
    }
    const values = (await eventsOf(reader, notes, 7, 13)).map(({ data }) => data['value']);
    expect(values.map((value, index) => value === large[index])).toEqual(large.map(() => true));
  });
});
