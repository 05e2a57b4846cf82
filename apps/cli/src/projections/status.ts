import type { Settings } from '#config';
import { withPlatform } from '#platform';
import { describeFault, describeProgress, Projections } from '#projections';
import type { BuildStatus, ProjectionStatus } from '#projections';
import type { Common } from '../subcommand.js';
import { printable, table } from '../terminal.js';

export async function showStatus(settings: Settings, { json }: Common): Promise<void> {
  const items = await withPlatform(settings, (context) => context.get(Projections).status());
  if (json) return console.log(JSON.stringify({ items }));
  const rows = items.map(({ name, version, position, lag, state }) => [
    name,
    version,
    position,
    lag,
    state,
  ]);
  console.log(table([['NAME', 'VERSION', 'POSITION', 'LAG', 'STATE'], ...rows]));
  const notes = items.flatMap(notesOn);
  if (notes.length > 0) console.log(printable(`\n${notes.join('\n')}`));
}

/** Its rebuild or check that has not come to an end. */
export function jobOf({ builds }: ProjectionStatus): BuildStatus | undefined {
  return builds.find(({ current, kind, check }) => current && kind !== 'live' && !check);
}

function notesOn({ name, builds }: ProjectionStatus): string[] {
  return builds
    .filter(({ current, state }) => !current || state !== 'serving')
    .map((build) => {
      const job = build.kind === 'live' ? '' : `, ${build.kind}`;
      return `${name} version ${build.version}${job}: ${describe(build)}`;
    });
}

function describe(build: BuildStatus): string {
  const { state, error, check, table: name, usedAt } = build;
  if (error) return `${describeFault(error)}. ${error.detail}`;
  if (check) return `${check.differing} of ${check.rows} rows differed at event ${check.position}`;
  if (state === 'serving') return `${name} serves another release`;
  if (state === 'unused') return `${name} was last used at ${usedAt.slice(0, 16)}Z`;
  return `${state}, ${describeProgress(build)}`;
}
