import { describe, expect, it } from '@jest/globals';
import { add, longText, note, origin } from '../../../test/support/storage/notes.js';
import { Site } from '../../../test/support/storage/site.js';
import { dialects } from '../../../test/support/stores.js';

describe.each(dialects)('Bulk streams on %s', (dialect) => {
  const site = new Site(dialect);

  it('reads each event by itself, keeps the first of two rivals, and notices tampering', async () => {
    const [one, other] = [await site.log(), await site.log()];
    const [same, large] = [note(longText('same')), note('x'.repeat(100_000))];
    await one.bulk.put('file', 1, same, origin);
    await one.bulk.put('file', 2, same, origin);
    await other.bulk.put('file', 2, note('late'), origin);
    await other.bulk.put('file', 3, large, origin);

    const read = await Promise.all([1, 2, 3, 4].map((seq) => one.bulk.get('file', seq)));
    expect(read.map((event) => event?.data)).toEqual([same.data, same.data, large.data, undefined]);
    await site.store.sql(`UPDATE event_log SET payload = '{"value":1}' WHERE seq = 2`);
    await expect(one.bulk.get('file', 2)).rejects.toMatchObject({ kind: 'untrusted_log' });
  });

  it('neither gives nor takes anything once the stream is erased', async () => {
    const [one, other] = [await site.log(), await site.log()];
    await one.bulk.put('file', 1, note('first'), origin);
    await other.erase('file', 'asked', () => undefined, origin);
    await add(one, 'other', note('so that the writer trusts its own heads'));

    await expect(one.bulk.get('file', 1)).rejects.toMatchObject({ kind: 'gone' });
    for (const seq of [1, 2]) {
      const late = one.bulk.put('file', seq, note('late'), origin);
      await expect(late).rejects.toMatchObject({ kind: 'gone' });
    }
    expect(await site.store.sql("SELECT id FROM event_log WHERE payload LIKE '%late%'")).toEqual(
      [],
    );
  });
});
