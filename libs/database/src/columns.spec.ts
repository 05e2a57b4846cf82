import { describe, expect, it } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { sample, Samples } from '../../../test/support/storage/samples.js';
import { Site } from '../../../test/support/storage/site.js';
import { dialects } from '../../../test/support/stores.js';

describe.each(dialects)('The column kit on %s', (dialect) => {
  const site = new Site(dialect);

  it('reads back what was written', async () => {
    const samples = await Samples.on(site);
    const rows = [
      sample('a'),
      sample('b', { text: '', int: 0, bool: false, json: false, time: '2026-03-01T00:00:00.000Z' }),
      sample('c', { int: Number.MAX_SAFE_INTEGER, bool: true, time: '2026-12-31T23:59:59.990Z' }),
      sample('d', { int: Number.MIN_SAFE_INTEGER, text: `港口 👩‍👩‍👧 '"\\ ? \r\n` }),
      sample('e', { text: '0123', json: '0123' }),
      sample('f', { text: 'x'.repeat(70_000) }),
      sample('港'.repeat(191)),
    ];
    await samples.insert(...rows);

    expect(await samples.all()).toEqual(rows);
  });

  it('keeps what follows a NUL in a text, and mends a lone surrogate', async () => {
    const samples = await Samples.on(site);
    await samples.insert(sample('a', { text: 'before\0after' }), sample('b', { text: 'a\ud800b' }));

    expect((await samples.all()).map(({ text }) => text)).toEqual(['before\0after', 'a\ufffdb']);
  });

  it("keeps JSON's key order, doubles and odd characters", async () => {
    const samples = await Samples.on(site);
    const json = { zebra: [0.1 + 0.2, 5e-324, 1e21], a: '\0\ud800' };
    await samples.insert(sample('a', { json }));

    expect(JSON.stringify((await samples.all())[0]?.json)).toBe(JSON.stringify(json));
  });

  it('tells keys apart by case, accent, trailing space and emoji', async () => {
    const samples = await Samples.on(site);
    const { database, table } = samples;
    const keys = ['E', 'e', 'e ', 'é', '😀', '😁'];
    await samples.insert(...keys.toReversed().map((key) => sample(key)));

    expect((await samples.all()).map(({ key }) => key)).toEqual(keys);
    for (const key of keys) {
      const found = await database.read((db) => db.select().from(table).where(eq(table.key, key)));
      expect(found).toEqual([sample(key)]);
    }
  });
});
