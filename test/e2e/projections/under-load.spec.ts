import { describe, expect, it } from '@jest/globals';
import { everyItem } from '#sdk';
import { ended } from '../../support/command-line.js';
import { onEveryProjection, projectionsOf, whenReady } from '../../support/projections.js';
import { sharedServer } from '../../support/shared-server.js';
import { oneDialect } from '../../support/stores.js';

describe.each(oneDialect)('rebuilds under constant writes and reads, on %s', (dialect) => {
  const on = sharedServer(dialect);

  it('fail no request, lose no event and cause no call or file', async () => {
    const { server, world } = on;
    await whenReady(server);
    const made = [(await server.answer(await server.run(), 'approve')).id];
    const effects = (): unknown[] => [world.model.received.length, world.published()];
    const tables = async (): Promise<string[]> =>
      (await projectionsOf(server)).flatMap(({ builds }) => builds.map(({ table }) => table));
    const [before, earlier] = [effects(), await tables()];
    await server.client.listTasks();

    const finished = new AbortController();
    const constantly = async (work: () => Promise<void>): Promise<void> => {
      do await work();
      while (!finished.signal.aborted);
    };
    const write = async (): Promise<void> => {
      const { id } = await server.unstarted();
      made.push(id);
      await server.client.cancelTask(id);
      const [page, timeline] = await Promise.all([
        server.client.listTasks({ limit: 5 }),
        server.client.getTimeline(id),
      ]);
      expect(page.items[0]).toMatchObject({ id, status: 'cancelled' });
      expect(timeline.items).toHaveLength(2);
    };
    const counts: number[] = [];
    const count = async (): Promise<void> => {
      const [row] = await world.store.sql<{ n: number }>('SELECT count(*) AS n FROM tasks');
      counts.push(row?.n ?? 0);
      await server.client.listApprovals();
    };
    const operate = async (): Promise<void> => {
      await onEveryProjection(server, 'rebuild');
      await ended(world.cli(['projections', 'rebuild']), 0);
      const checked = await onEveryProjection(server, 'check');
      const reports = checked.flatMap(({ builds }) => builds.flatMap(({ check }) => check ?? []));
      expect(reports).toMatchObject(checked.map(() => ({ differing: 0 })));
    };
    const all = [constantly(write), constantly(count), operate()];
    await Promise.all(all.map((work) => work.finally(() => finished.abort())));

    // The SQL view never showed a partial table, or even an earlier one.
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
    expect(counts.at(-1)).toBeGreaterThan(2);
    expect((await tables()).filter((table) => earlier.includes(table))).toEqual([]);
    const listed = await everyItem((cursor) => server.client.listTasks({ cursor }));
    expect(listed.map(({ id }) => id)).toEqual(made.toReversed());
    expect(effects()).toEqual(before);
  });
});
