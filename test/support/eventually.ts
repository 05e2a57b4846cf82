import { setTimeout as sleep } from 'node:timers/promises';

/** Only a bound on a hang. No test depends on how soon something happens. */
const PATIENCE_MS = 60_000;

/** Resolves to the first truthy result of `look`. */
export async function eventually<T>(
  what: string,
  look: () => T | Promise<T>,
): Promise<NonNullable<Exclude<T, false>>> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const began = performance.now();
    const found = await look();
    if (found) return found as NonNullable<Exclude<T, false>>;
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    // A costly look is taken less often, or it would slow down what it is waiting for.
    await sleep(Math.min(Math.max(20, 5 * (performance.now() - began)), 200));
  }
}
