import { EVALUATOR, type Brief, type Trial } from '#evaluation';
import { EditArticle, writingPipelines } from '#writing';
import { percent, withRig, type Figure } from './rig.js';

const SECTIONS = 6;
const MOST = 0.25;

// The stand-in outlines as few sections as it may.
const pipelines = writingPipelines.map((pipeline) => ({
  ...pipeline,
  scenario: { ...(pipeline.scenario as object), minSections: SECTIONS },
}));

const textTokens = ({ task }: Trial): number =>
  ['write', 'review', 'rewrite'].reduce(
    (sum, stage) => sum + (task.usage.byStage[stage]?.totalTokens ?? 0),
    0,
  );

/** Fixes each section of each long brief in turn, in a task of its own, and in both ways. */
export function repairs(briefs: readonly Brief[]): Promise<Figure[]> {
  return withRig({ pipelines }, async (bench, model) => {
    const afterReview: number[] = [];
    const onRequest: number[] = [];
    for (const brief of briefs.filter(({ kind }) => kind === 'long')) {
      for (let index = 0; index < SECTIONS; index++) {
        const clean = await bench.run(brief);
        const sections = clean.task.article?.sections ?? [];
        const section = sections[index];
        if (!section || sections.length !== SECTIONS || clean.rounds > 0) {
          throw new Error(`${brief.id} did not give ${SECTIONS} sections that pass at once`);
        }

        model.script({
          failReview: true,
          times: 1,
          containing: `Review the section "${section.heading}"`,
        });
        afterReview.push(shareOf(await bench.run(brief), clean, index));

        const request = { sectionId: section.id, instruction: 'Open with another sentence.' };
        const edit = new EditArticle(clean.task.id, 'RewriteSection', request, EVALUATOR);
        onRequest.push(shareOf(await bench.follow(brief, edit), clean, index));
      }
    }
    return [figure('after a failing review', afterReview), figure('by rewrite-section', onRequest)];
  });
}

/** A repair that did not happen would be very cheap, so it has to show in the text. */
function shareOf(fixed: Trial, clean: Trial, index: number): number {
  const changed = (fixed.task.article?.sections ?? []).flatMap(({ draft }, at) =>
    draft === clean.task.article?.sections[at]?.draft ? [] : [at],
  );
  if (changed.join() !== String(index) || !fixed.task.article?.review?.passed) {
    throw new Error(`Section ${index} was to be fixed, and [${changed.join()}] changed`);
  }
  return textTokens(fixed) / textTokens(clean) - 1;
}

function figure(how: string, shares: readonly number[]): Figure {
  const mean = shares.reduce((sum, share) => sum + share, 0) / shares.length;
  const range = `${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}`;
  return {
    name: `Tokens to fix one section of six, ${how}`,
    measured: `${percent(mean)} (${range})`,
    target: `at most ${percent(MOST)}`,
    met: mean <= MOST,
  };
}
