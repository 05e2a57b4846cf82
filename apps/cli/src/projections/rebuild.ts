import { type Settings } from '#config';
import { Refusal } from '#errors';
import { withPlatform } from '#platform';
import { Projections, type CheckReport } from '#projections';
import { printable, table, tell } from '../terminal.js';
import type { RebuildOptions } from './commands.js';
import { withProgress } from './progress.js';
import { jobOf } from './status.js';

const INTERRUPTED = 130;

type Outcome = { events: number } | { check: CheckReport } | { error: { message: string } };

export async function rebuild(
  settings: Settings,
  given: string[],
  { json, check }: RebuildOptions,
): Promise<void> {
  const items = await withPlatform(settings, async (context) => {
    const projections = context.get(Projections);
    const names = given.length > 0 ? [...new Set(given)] : projections.names;
    // A wrong name is refused before any time is spent on the others.
    for (const name of names) await projections.statusOf(name);

    const interrupt = new AbortController();
    // With no listener left, a second Ctrl-C ends the process at once.
    const onInterrupt = (): void => interrupt.abort();
    process.once('SIGINT', onInterrupt);
    const results = [];
    for (const name of names) {
      if (interrupt.signal.aborted) break;
      const began = performance.now();
      const outcome = await runJob(projections, name, check === true, interrupt.signal);
      const seconds = Math.round(performance.now() - began) / 1000;
      await report(projections, name, outcome, seconds, json === true);
      results.push({ name, ...outcome, seconds });
    }
    process.off('SIGINT', onInterrupt);
    if (interrupt.signal.aborted) process.exitCode = INTERRUPTED;
    return results;
  });
  if (json) console.log(JSON.stringify({ items }));
}

/** One projection's failure does not keep the others from their turn. */
async function runJob(
  projections: Projections,
  name: string,
  check: boolean,
  signal: AbortSignal,
): Promise<Outcome> {
  const earlier = jobOf(await projections.statusOf(name));
  if (earlier?.kind === (check ? 'check' : 'rebuild') && !earlier.error) {
    tell(`Going on with the ${earlier.kind} of ${name} from event ${earlier.position}`);
  }
  const work: Promise<Outcome> = check
    ? projections.check(name, signal).then((found) => ({ check: found }))
    : projections.rebuild(name, signal).then((events) => ({ events }));
  return withProgress(projections, name, work).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    return { error: { message: error.message } };
  });
}

async function report(
  projections: Projections,
  name: string,
  outcome: Outcome,
  seconds: number,
  json: boolean,
): Promise<void> {
  if ('events' in outcome) {
    return tell(`Rebuilt ${name} from ${outcome.events} events in ${seconds.toFixed(1)} s`);
  }
  if ('error' in outcome) {
    process.exitCode = 1;
    return tell(outcome.error.message);
  }
  const { rows, differing, differences, position } = outcome.check;
  if (differing === 0) return tell(`${name}: all ${rows} rows match the log at event ${position}`);
  process.exitCode = 1;
  tell(`${name}: ${differing} of ${rows} rows differ from the log at event ${position}`);
  const lines = differences.map(({ kind, key, columns }) => [
    name,
    kind,
    printable(
      Object.entries(key)
        .map(([column, value]) => `${column}=${value}`)
        .join(' '),
    ),
    columns.join(', '),
  ]);
  if (!json) console.log(table(lines));
  if (differing > lines.length) tell(`and ${differing - lines.length} more`);
  const aside = (await projections.statusOf(name)).builds.find((one) => one.current && one.check);
  tell(`The right rows are in ${aside?.table}. To mend it: imprimatur projections rebuild ${name}`);
}
