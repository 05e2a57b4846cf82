import { runBriefs, type Brief, type Result } from '#evaluation';
import { PUBLISH } from '#tasks';
import { NONSENSE } from '../../support/stand-in/answers.js';
import { AT_ONCE, percent, withRig, type Figure } from './rig.js';

const SEEDS = 25;
const LEAST = 0.98;
const NONSENSE_WORDS = NONSENSE.match(/[a-z]{9,}|\p{sc=Han}+/giu) ?? [];

const needsNoTranslation = ({ request }: Brief): boolean =>
  request.sources.every(({ text }) => /\p{sc=Han}/u.test(text) === (request.language === 'zh'));

/** Tasks that reach the publish gate although a fifth of the replies are beyond parsing. */
export function nonsense(all: readonly Brief[]): Promise<Figure[]> {
  // The stand-in cannot translate, so with sound replies too that brief would never pass.
  const briefs = all.filter(needsNoTranslation);
  return withRig({}, async (bench, model) => {
    const results: Result[] = [];
    let spoilt = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      model.script({ nonsenseRate: 0.2, seed });
      await runBriefs(bench, briefs, AT_ONCE, (result, { task }) => {
        const text = JSON.stringify([task.article, task.outline]);
        if (NONSENSE_WORDS.some((word) => text.includes(word))) spoilt++;
        if (result.ended !== PUBLISH) {
          console.error(`  Seed ${seed}, ${result.id}: ${result.error ?? result.ended}`);
        }
        results.push(result);
      });
    }
    const passed = results.filter(({ ended }) => ended === PUBLISH).length;
    const sum = (field: 'calls' | 'refusedReplies'): number =>
      results.reduce((total, result) => total + result[field], 0);
    return [
      {
        name: `At the publish gate, ${percent(sum('refusedReplies') / sum('calls'))} of ${sum('calls')} replies refused`,
        measured: `${percent(passed / results.length)} (${passed} of ${results.length})`,
        target: `at least ${percent(LEAST)}`,
        met: passed / results.length >= LEAST,
      },
      {
        name: '  with nonsense in their text',
        measured: String(spoilt),
        target: '0',
        met: spoilt === 0,
      },
    ];
  });
}
