import type { DatabaseAddress } from '../contender.js';

export const WRITERS = 64;
export const EVENTS = 100_000;
const EVENTS_A_STREAM = 50;
const WARM_UP = 5000;

export type Change = { readonly status: string; readonly note: string };

/** An event store with one projection: a row for each stream, with its count and last status. */
export interface Store {
  append(streamId: string, expectedVersion: number, change: Change): Promise<unknown>;
  /** Builds the table from nothing, and resolves to the sum of its counts. */
  rebuild(): Promise<number>;
}

export interface Rates {
  readonly appends: number;
  readonly rebuild: number;
  /** The events that the rebuilt table does not count. */
  readonly missed: number;
}

async function appendAll(store: Store, name: string, events: number): Promise<void> {
  let streams = 0;
  const write = async (): Promise<void> => {
    while (streams < events / EVENTS_A_STREAM) {
      const streamId = `${name}-${streams++}`;
      for (let version = 0; version < EVENTS_A_STREAM; version++) {
        const note = `Change ${version} of ${streamId}. `.repeat(8);
        await store.append(streamId, version, { status: `status-${version % 7}`, note });
      }
    }
  };
  await Promise.all(Array.from({ length: WRITERS }, write));
}

async function rateOf(count: number, work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return (count * 1000) / (performance.now() - began);
}

/** The whole of a store's program. It prints its `Rates`. */
export async function runStore(open: (address: DatabaseAddress) => Promise<Store>): Promise<void> {
  const store = await open(JSON.parse(process.argv[2] ?? '') as DatabaseAddress);
  await appendAll(store, 'warm', WARM_UP);
  const timed = EVENTS - WARM_UP;
  let folded = 0;
  const rates: Rates = {
    appends: await rateOf(timed, () => appendAll(store, 'timed', timed)),
    rebuild: await rateOf(EVENTS, async () => (folded = await store.rebuild())),
    missed: EVENTS - folded,
  };
  process.stdout.write(JSON.stringify(rates), () => process.exit(0));
}
