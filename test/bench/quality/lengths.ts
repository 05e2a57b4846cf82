import { runBriefs, type Brief, type Result } from '#evaluation';
import { AT_ONCE, withRig, type Figure } from './rig.js';

const LEAST_MET = 14;

/** Length, language, markers and quotes, from a model that writes half or twice what it is asked. */
export async function lengths(briefs: readonly Brief[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  const all: Result[] = [];
  for (const lengthFactor of [0.5, 2]) {
    const results = await withRig({}, (bench, model) => {
      model.script({ lengthFactor });
      return runBriefs(bench, briefs, AT_ONCE, () => undefined);
    });
    all.push(...results);
    figures.push(lengthFigure(lengthFactor, results));
  }
  return [
    ...figures,
    tallyFigure('Markers that resolve', 'markers', all),
    tallyFigure('Quotes found verbatim', 'quotes', all),
  ];
}

function lengthFigure(lengthFactor: number, results: readonly Result[]): Figure {
  const rest = results.filter(
    ({ draft }) => draft?.lengthVerdict !== 'met' || draft.languageVerdict !== 'met',
  );
  // A task that stopped without a draft has said why, so it misleads nobody.
  const silent = rest.filter(
    ({ draft }) => draft?.lengthVerdict === 'missed' || draft?.languageVerdict === 'missed',
  );
  for (const { id, ended, draft, targetLength } of rest) {
    const length = draft && `${draft.length} of ${targetLength} (${draft.lengthVerdict})`;
    const detail = draft ? `, length ${length}, language ${draft.languageVerdict}` : '';
    console.error(`  ×${lengthFactor} ${id}: ${ended}${detail}`);
  }
  const met = results.length - rest.length;
  return {
    name: `Length and language, model writes ×${lengthFactor}`,
    measured: `${met} of ${results.length}, ${silent.length} unflagged`,
    target: `${LEAST_MET}, 0 unflagged`,
    met: met >= LEAST_MET && silent.length === 0,
  };
}

function tallyFigure(name: string, check: 'markers' | 'quotes', results: Result[]): Figure {
  const tallies = results.flatMap(({ draft }) => draft?.[check] ?? []);
  const total = tallies.reduce((sum, tally) => sum + tally.total, 0);
  const failed = tallies.flatMap((tally) => tally.failed);
  for (const item of new Set(failed)) console.error(`  Failed among the ${check}: ${item}`);
  const measured = `${total - failed.length} of ${total}`;
  return { name, measured, target: 'all', met: total > 0 && failed.length === 0 };
}
