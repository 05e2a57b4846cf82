import { STREAM_DOES_NOT_EXIST, STREAM_EXISTS } from '@event-driven-io/emmett';
import { describe, expect, it } from '@jest/globals';
import { EmmettStore, isConflict } from '#event-log';
import { note, oneTo, origin } from '../../../test/support/storage/notes.js';
import { Site } from '../../../test/support/storage/site.js';
import { dialects } from '../../../test/support/stores.js';

describe.each(dialects)("Emmett's EventStore on %s", (dialect) => {
  const site = new Site(dialect);
  const open = async (): Promise<EmmettStore> => new EmmettStore(await site.log(), origin);

  it('appends, reads and aggregates a stream', async () => {
    const store = await open();
    expect(await store.streamExists('a')).toBe(false);
    expect(await store.readStream('a')).toEqual({
      currentStreamVersion: 0n,
      events: [],
      streamExists: false,
    });

    expect([
      await store.appendToStream('a', [note(1), note(2)]),
      await store.appendToStream('a', [note(3)], { expectedStreamVersion: 2n }),
    ]).toEqual([
      { nextExpectedStreamVersion: 2n, createdNewStream: true },
      { nextExpectedStreamVersion: 3n, createdNewStream: false },
    ]);

    const other = await open();
    expect(await other.streamExists('a')).toBe(true);
    expect((await other.readStream('a')).events[0]).toEqual({
      kind: 'Event',
      ...note(1),
      metadata: {
        messageId: '2',
        streamName: 'a',
        streamPosition: 1n,
        globalPosition: 2n,
        ...origin,
      },
    });
    const counting = { initialState: () => 0, evolve: (count: number) => count + 1 };
    expect(await other.aggregateStream('a', counting)).toEqual({
      currentStreamVersion: 3n,
      state: 3,
      streamExists: true,
    });
  });

  it('reads a range, and still reports the version of the whole stream', async () => {
    const store = await open();
    await store.appendToStream('a', oneTo(5).map(note));

    expect(await store.readStream('a', { from: 2n, to: 3n })).toMatchObject({
      currentStreamVersion: 5n,
      events: [note(2), note(3)],
    });
    expect((await store.readStream('a', { from: 4n, maxCount: 1n })).events).toMatchObject([
      note(4),
    ]);
  });

  it('holds an append or a read to the version that it expects', async () => {
    const store = await open();
    await store.appendToStream('a', [note(1)], { expectedStreamVersion: STREAM_DOES_NOT_EXIST });
    await store.appendToStream('a', [note(2)], { expectedStreamVersion: STREAM_EXISTS });

    const wrong = [
      store.appendToStream('a', [note(3)], { expectedStreamVersion: STREAM_DOES_NOT_EXIST }),
      store.appendToStream('a', [note(3)], { expectedStreamVersion: 1n }),
      store.appendToStream('b', [note(3)], { expectedStreamVersion: STREAM_EXISTS }),
      store.readStream('a', { expectedStreamVersion: 1n }),
    ];
    expect(await Promise.all(wrong.map((call) => call.catch(isConflict)))).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });

  it('lets every racing append through when none expects a version', async () => {
    const stores = [await open(), await open()];
    const results = await Promise.all(
      [...stores, ...stores].map((store) => store.appendToStream('a', [note(1)])),
    );

    expect(new Set(results.map((result) => result.nextExpectedStreamVersion))).toEqual(
      new Set([1n, 2n, 3n, 4n]),
    );
  });
});
