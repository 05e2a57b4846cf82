import { resultOf, type Brief } from '#evaluation';
import { PUBLISH } from '#tasks';
import { withRig, type Figure } from './rig.js';
import { surveyReports } from './survey-reports.js';

const CONTEXT = 4096;
const PAGES = 200;
const WORDS_A_PAGE = 500;

/** The stand-in refuses any call that is over its context, which would fail the task. */
export function smallContext(): Promise<Figure[]> {
  const brief: Brief = {
    id: 'small-context',
    kind: 'long',
    request: {
      brief:
        'Write a survey of public works in the river towns: repairs, costs, delays and results.',
      language: 'en',
      targetLength: 5000,
      sources: surveyReports(PAGES * WORDS_A_PAGE),
    },
  };
  return withRig({ env: { LLM_CONTEXT: String(CONTEXT) } }, async (bench, model) => {
    model.script({ contextTokens: CONTEXT });
    const trial = await bench.run(brief);
    const { ended, error, draft, calls, tokens } = resultOf(trial);
    const sections = trial.task.article?.sections.length ?? 0;
    console.error(`  ${error ?? `${sections} sections`}, ${calls} calls, ${tokens} tokens`);
    const rejected = trial.calls.filter((call) => call.error !== null).length;
    const isSound = draft?.lengthVerdict === 'met' && draft.markers.failed.length === 0;
    return [
      {
        name: `5,000 words from ${PAGES} pages in a context of ${CONTEXT}`,
        measured: `${draft?.length ?? 0} words, ${ended}, ${rejected} calls rejected`,
        target: 'within 15%, publish, 0',
        met: ended === PUBLISH && isSound && rejected === 0,
      },
    ];
  });
}
