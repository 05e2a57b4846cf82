import { join } from 'node:path';
import { credentialsOf, loadSecrets, redactor, type Settings } from '#config';
import { Refusal } from '#errors';
import { couldNotRun, differenceOf, readBriefs, REGRESSION_SET, runBriefs } from '#evaluation';
import { selectBriefs, totalsOf, withScratchStore, Workbench } from '#evaluation';
import type { Brief, Result, Trial } from '#evaluation';
import { builtInPlugins, withPlatform } from '#platform';
import { printable, tell } from '../terminal.js';
import { contendersOf, type Contender } from './contenders.js';
import { prepareFolder, saveDraft } from './drafts.js';
import { concurrencyOf, type EvalOptions } from './options.js';
import { describeRuns, type Run } from './report.js';

export async function evaluate(settings: Settings, options: EvalOptions): Promise<void> {
  const { set = REGRESSION_SET, only, out } = options;
  if (options.useModel) throw new Refusal('invalid', '--use-model goes with --claims.');
  const concurrency = concurrencyOf(options);
  const all = await readBriefs(set);
  const briefs = only === undefined ? all : selectBriefs(all, only.trim().split(/\s*,\s*/));
  const contenders = await contendersOf(settings, options);
  const sides = contenders.length > 1 ? ['a', 'b'] : [''];
  const folders = out === undefined ? [] : sides.map((side) => join(out, side));
  for (const folder of folders) await prepareFolder(folder);

  const runs: Run[] = [];
  for (const [index, contender] of contenders.entries()) {
    const results = await runContender(contender, briefs, concurrency, folders[index]);
    runs.push({ label: contender.label, results, totals: totalsOf(results) });
  }

  const [base, rival] = runs;
  const difference = base && rival ? differenceOf(base.totals, rival.totals) : null;
  console.log(options.json ? JSON.stringify({ runs, difference }) : printable(describeRuns(runs)));
  const lost = runs.flatMap(({ results }) => results.filter(couldNotRun));
  if (lost.length > 0) {
    tell(`The endpoint failed during ${lost.map(({ id }) => id).join(', ')}.`);
    process.exitCode = 1;
  }
}

function runContender(
  { label, settings, pipelines }: Contender,
  briefs: readonly Brief[],
  concurrency: number,
  folder: string | undefined,
): Promise<Result[]> {
  tell(`Writing with ${label}`);
  let done = 0;
  const onDone = async (result: Result, trial: Trial): Promise<void> => {
    const { id, ended, calls, seconds, error } = result;
    const outcome = `${ended}, ${calls} calls in ${seconds.toFixed(1)} s`;
    tell(`${++done}/${briefs.length} ${id}: ${outcome}${error ? `. ${error}` : ''}`);
    if (folder !== undefined) await saveDraft(folder, result, trial);
  };
  return withScratchStore(settings, (scratch) => {
    const redact = redactor(credentialsOf(scratch, loadSecrets(scratch)));
    return withPlatform(
      scratch,
      (context) =>
        Workbench.on(context, concurrency, (bench) =>
          runBriefs(bench, briefs, concurrency, onDone),
        ),
      // With no channel, nothing could be published even if it were approved.
      { ...builtInPlugins(scratch, redact), pipelines, channels: [] },
    );
  });
}
