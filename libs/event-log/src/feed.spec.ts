import { describe, expect, it } from '@jest/globals';
import type { Interest } from '#event-log';
import { add, cleared, longText, note, oneTo } from '../../../test/support/storage/notes.js';
import { Site } from '../../../test/support/storage/site.js';
import { dialects } from '../../../test/support/stores.js';

const notes: Interest = { types: ['note/added'], texts: ['value'] };

describe.each(dialects)('The feed on %s', (dialect) => {
  const site = new Site(dialect);

  it('gives the wanted types in any range, alike from memory and from the database', async () => {
    const [writer, reader] = [await site.log(), await site.log()];
    await add(writer, 'a', note(2), cleared);
    await add(writer, 'b', note(4));
    await add(writer, 'a', note(5));

    for (const upTo of oneTo(5)) {
      for (let after = 0; after <= upTo; after++) {
        const stored = await reader.feed.read(notes, after, upTo);
        const wanted = [2, 4, 5].filter((id) => id > after && id <= upTo);
        expect(stored).toMatchObject(wanted.map((id) => ({ id, ...note(id) })));
        expect(await writer.feed.read(notes, after, upTo)).toEqual(stored);
      }
    }
  });

  it('needs no query for its own latest commits', async () => {
    const log = await site.log();
    await add(log, 'a', note(1));
    await site.store.sql('DELETE FROM event_log');

    expect(await log.feed.read(notes, 1, 2)).toMatchObject([note(1)]);
  });

  it("includes another instance's events between and after its own", async () => {
    const [log, other] = [await site.log(), await site.log()];
    for (const n of oneTo(4)) await add(n % 2 ? log : other, 'a', note(n));

    expect(await log.feed.read(notes, 0, 5)).toMatchObject(oneTo(4).map(note));
    expect(await log.feed.read(notes, 3, 5)).toMatchObject([note(3), note(4)]);
  });

  it('fetches the texts that are wanted, and only those', async () => {
    const [writer, reader] = [await site.log(), await site.log()];
    const [old, aside, fresh] = ['old', 'aside', 'fresh'].map(longText);
    const data = { value: { $key: [old, fresh, fresh] }, aside };
    await add(writer, 'a', note([old, aside]), { type: 'note/added', data });
    const dataOf = async (texts: string[], log = reader): Promise<unknown> =>
      (await log.feed.read({ ...notes, texts }, 2, 3))[0]?.data;

    expect(await dataOf(['value', 'aside'])).toEqual(data);
    expect(await dataOf(['value', 'aside'], writer)).toEqual(data);
    expect(await dataOf(['value', 'absent'])).toEqual({ ...data, aside: '' });
    expect(await dataOf([])).toMatchObject({ aside: '' });
  });
});
