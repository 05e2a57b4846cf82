import { inspect } from 'node:util';
import { describe, expect, it } from '@jest/globals';
import { eq, sql } from 'drizzle-orm';
import { sample, Samples } from '../../../test/support/storage/samples.js';
import { Site } from '../../../test/support/storage/site.js';
import { dialects } from '../../../test/support/stores.js';

describe.each(dialects)('A transaction on %s', (dialect) => {
  const site = new Site(dialect);

  it('is not half committed by the next one after a statement fails', async () => {
    const samples = await Samples.on(site);

    await expect(samples.insert(sample('half'), sample('half'))).rejects.toMatchObject({
      fault: 'duplicate',
    });
    await samples.insert(sample('next'));
    expect(await samples.all()).toEqual([sample('next')]);
  });

  it('is hidden while it runs, and not half committed by the next one after it throws', async () => {
    const samples = await Samples.on(site);
    const failing = samples.writer.transaction(async (tx) => {
      await tx.write('INSERT', samples.table, [sample('half')]);
      throw new Error(`Readers saw ${(await samples.all()).length} rows`);
    });

    await expect(failing).rejects.toThrow('Readers saw 0 rows');
    await samples.insert(sample('next'));
    expect(await samples.all()).toEqual([sample('next')]);
  });

  it('counts the rows that a change matched, even if it left them the same', async () => {
    const samples = await Samples.on(site);
    const { table, writer } = samples;
    await samples.insert(sample('a', { int: 1 }));
    const matched = (key: string): Promise<number> =>
      writer.transaction((tx) =>
        tx.change(tx.queries.update(table).set({ int: 1 }).where(eq(table.key, key))),
      );

    expect([await matched('a'), await matched('b')]).toEqual([1, 0]);
  });

  it('fails with errors that carry no parameter values', async () => {
    const samples = await Samples.on(site);
    const { database, table, writer } = samples;
    const secret = "it's-confidential";
    const failures = [
      () => samples.insert(sample(secret), sample(secret)),
      () =>
        database.read((db) =>
          db
            .select()
            .from(table)
            .where(sql`nonsense nonsense ${secret}`),
        ),
      () =>
        writer.transaction(async (tx) =>
          tx.queries
            .select()
            .from(table)
            .where(sql`absent = ${secret}`),
        ),
    ];

    for (const fail of failures) {
      const error: unknown = await fail().catch((thrown: unknown) => thrown);
      expect(error).toMatchObject({ name: 'DatabaseError', kind: 'unavailable' });
      expect(inspect(error, { depth: null, showHidden: true })).not.toContain('confidential');
    }
  });
});
