import { hasTable, isOf, type Build, type Edition } from './build.js';

/** How often a server says that it still uses its tables. */
export const HEARTBEAT_MS = 10_000;
/** A table whose heartbeat is older than this has no server. */
export const IN_USE_MS = 60_000;
/** How long another release's table is kept unused, so that going back to it needs no rebuild. */
export const KEPT_MS = 24 * 3_600_000;

export const idleMs = ({ usedAt }: Build, now: number): number => now - Date.parse(usedAt);

/** The SQL view belongs to the newest edition that is still in use. */
export function deservesView(ours: Build, builds: readonly Build[], now: number): boolean {
  const named = builds.filter(({ name }) => name === ours.name);
  const rivals = named.filter(({ state }) => state === 'live');
  const isOurs = ({ tableName }: Build): boolean => tableName === ours.tableName;
  const isNewer = ({ version, bornAt }: Build): boolean =>
    version === ours.version ? bornAt > ours.bornAt : version > ours.version;
  return (
    rivals.some(isOurs) &&
    named.some((build) => build.shown !== isOurs(build)) &&
    !rivals.some((rival) => isNewer(rival) && idleMs(rival, now) < IN_USE_MS)
  );
}

export interface Litter {
  readonly views: string[];
  readonly tables: string[];
  readonly builds: Build[];
}

/** What can go, of the builds and of the tables that exist. */
export function litterOf(
  builds: readonly Build[],
  tables: readonly string[],
  ours: readonly Edition[],
  isStale: (build: Build) => boolean,
): Litter {
  const isRetired = (build: Build): boolean => !ours.some(({ name }) => name === build.name);
  const isSpent = (build: Build): boolean => {
    if (hasTable(build) && !tables.includes(build.tableName)) return true;
    if (build.shown) return isRetired(build) && isStale(build);
    if (build.state === 'discarded') return true;
    const isOurs = ours.some((edition) => isOf(edition, build));
    return isStale(build) && (build.state === 'checked' || !isOurs);
  };
  const spent = builds.filter(isSpent);
  const kept = builds.filter((build) => !spent.includes(build) && hasTable(build));
  // A view may point at a table that no build accounts for, until one takes the view over.
  const isOrphan = (table: string): boolean =>
    builds.some(({ name, shown }) => shown && /^(.+)_v\d+_[0-9a-f]{8}$/.exec(table)?.[1] === name);
  return {
    views: spent.filter(({ shown }) => shown).map(({ name }) => name),
    tables: tables
      .filter((table) => !kept.some(({ tableName }) => tableName === table))
      .filter((table) => isOrphan(table) || builds.some(({ tableName }) => tableName === table)),
    builds: spent,
  };
}
