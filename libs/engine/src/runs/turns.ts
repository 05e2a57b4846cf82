import { setImmediate as nextTurn } from 'node:timers/promises';

const TURN_MS = 20;

let queue: Promise<void> = Promise.resolve();
/** When work was first let through in this turn of the event loop. */
let began: number | undefined;

function admit(): Promise<void> | undefined {
  if (began !== undefined) {
    return performance.now() - began < TURN_MS ? undefined : nextTurn().then(admit);
  }
  began = performance.now();
  void nextTurn().then(() => (began = undefined));
  return undefined;
}

/**
 * Awaited before a piece of computing, of which there may be hundreds at once. They go on in the
 * order in which they asked, and whenever they have used up a turn, other requests are served.
 */
export function takeTurn(): Promise<void> {
  return (queue = queue.then(admit));
}

/** Maps a list that may be long, taking turns. */
export async function inTurns<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    await takeTurn();
    results.push(work(item));
  }
  return results;
}
