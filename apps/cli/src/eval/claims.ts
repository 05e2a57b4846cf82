import { CommandBus } from '@nestjs/cqrs';
import { scoreChecker, scoreMutations } from '#citations';
import type { LabelledClaim, MutationScore, SetScore } from '#citations';
import type { Settings } from '#config';
import { readClaims, scoreWithModel, withScratchStore, type ModelScore } from '#evaluation';
import { withPlatform } from '#platform';
import { table, tell } from '../terminal.js';
import { needsModel } from './contenders.js';
import type { EvalOptions } from './options.js';
import { percent } from './report.js';

/** Fixed, so that two runs change the same claims in the same way. */
const SEED = 1;

export async function evaluateClaims(
  settings: Settings,
  path: string,
  { useModel, json }: EvalOptions,
): Promise<void> {
  if (useModel && !settings.model.endpoint) throw needsModel('--use-model');
  const rows = await readClaims(path);
  tell(`Checking ${rows.length} claims by program`);
  const sets = scoreChecker(rows);
  const changes = scoreMutations(rows, SEED);
  const withModel = useModel ? await askModel(settings, rows) : null;
  if (json) return console.log(JSON.stringify({ sets, changes, withModel }));
  const tables = [setsTable(sets), changesTable(changes), withModel && modelTable(withModel)];
  console.log(tables.filter(Boolean).join('\n\n'));
}

function askModel(settings: Settings, rows: readonly LabelledClaim[]): Promise<ModelScore[]> {
  const onProgress = (done: number): void => tell(`${done}/${rows.length} with the model`);
  return withScratchStore(settings, (scratch) =>
    withPlatform(scratch, (context) => scoreWithModel(context.get(CommandBus), rows, onProgress)),
  );
}

function setsTable(sets: readonly SetScore[]): string {
  return table([
    ['SET', 'CLAIMS', 'BALANCED ACCURACY', 'PRECISION', 'RECALL', 'DOUBTFUL'],
    ...sets.map(({ set, claims, balancedAccuracy, precision, recall, doubtfulShare }) => [
      set,
      claims,
      ...[balancedAccuracy, precision, recall].map((value) => value.toFixed(3)),
      percent(doubtfulShare),
    ]),
  ]);
}

function changesTable(changes: readonly MutationScore[]): string {
  const sum = (field: 'tried' | 'caught'): number =>
    changes.reduce((total, score) => total + score[field], 0);
  const all = { kind: 'all', tried: sum('tried'), caught: sum('caught') };
  return table([
    ['CHANGED', 'TRIED', 'CAUGHT', 'SHARE'],
    ...[...changes, all].map(({ kind, tried, caught }) => [
      kind,
      tried,
      caught,
      tried === 0 ? '-' : percent(caught / tried),
    ]),
  ]);
}

function modelTable(sets: readonly ModelScore[]): string {
  return table([
    ['WITH THE MODEL', 'ASKED', 'BALANCED ACCURACY'],
    ...sets.map(({ set, asked, balancedAccuracy }) => [set, asked, balancedAccuracy.toFixed(3)]),
  ]);
}
