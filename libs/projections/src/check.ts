import type { Build, CheckReport, Difference } from './build.js';
import { compare, Snapshot } from './compare.js';
import type { Parts } from './parts.js';
import type { Projection } from './projection.js';
import type { Projector } from './projector.js';

const MAX_LISTED = 100;
const ROWS_A_ROUND = 5000;

/**
 * Brings a build to where the live table stands, and compares the two there while the live one
 * moves on. Undefined if either build has gone meanwhile.
 */
export async function check(
  projection: Projection,
  aside: Projector,
  live: Build,
  parts: Parts,
): Promise<CheckReport | undefined> {
  const { database, builds, writer } = parts;
  if (!(await aside.reach(live.position))) return undefined;
  const opened: Snapshot[] = [];
  const open = async (build: Build): Promise<Snapshot> => {
    const snapshot = await Snapshot.open(database, projection, build);
    opened.push(snapshot);
    return snapshot;
  };
  try {
    // Held still only until its first rows are here, which fixes the moment that the rest show.
    const still = await writer.transaction(async (tx) => {
      const build = await builds.lock(tx, live);
      return build && { position: build.position, rows: await open(build) };
    });
    if (!still || !(await aside.reach(still.position))) return undefined;
    const results = compare(database, projection, still.rows, await open(aside.build));
    return await tally(results, aside.build, parts);
  } finally {
    for (const snapshot of opened) await snapshot.close();
  }
}

async function tally(
  results: AsyncIterable<Difference | null>,
  aside: Build,
  { builds, log, stopping }: Parts,
): Promise<CheckReport | undefined> {
  const { position, streamColumn } = aside;
  const report: CheckReport = { position, rows: 0, differing: 0, differences: [] };
  const found: Difference[] = [];
  const streamOf = ({ key }: Difference): string => String(key[streamColumn]);
  const settle = async (): Promise<boolean> => {
    stopping.throwIfAborted();
    // A stream that was erased after this position is purged from each table at its own moment.
    const erased = await log.feed.erasuresOf(found.map(streamOf));
    const real = found.splice(0).filter((one) => (erased.get(streamOf(one)) ?? 0) <= position);
    report.differing += real.length;
    report.differences.push(...real.slice(0, MAX_LISTED - report.differences.length));
    return builds.touch(aside);
  };
  for await (const difference of results) {
    if (difference) found.push(difference);
    if (++report.rows % ROWS_A_ROUND === 0 && !(await settle())) return undefined;
  }
  return (await settle()) ? report : undefined;
}
