import { pipelineNamed, termsOf, type Pipeline } from '#engine';
import { Refusal } from '#errors';
import { foldTerm, termAt } from '#text';

export interface Choice<Target> {
  readonly pipeline: Target;
  /** Absent where the target was named. */
  readonly reason?: string;
}

type Candidate = Pick<Pipeline, 'target' | 'terms'>;

/** What a piece is about says nothing of its form: "an article on video scripts" is an article. */
const SUBJECT =
  /(?<!based)\s(?:about|on|regarding|explaining)\s[^.,;:]*|(?:关于|有关|介绍)[^,。;]{0,100}的|"[^"]{0,200}"|“[^”]{0,200}”|《[^》]{0,200}》/g;

/**
 * The supervisor's choice, made by program. A target brings its approval rule, its knowledge and
 * its budget, and none of those should be a model's to choose.
 */
export function chooseTarget<Target extends Candidate>(
  offered: readonly Target[],
  brief: string,
): Choice<Target> {
  const request = foldTerm(brief.replaceAll('\n', ';')).replace(SUBJECT, ';');
  const [best] = offered
    .flatMap((pipeline) =>
      termsOf(pipeline).cues.map((cue) => ({ pipeline, cue, at: termAt(request, cue) })),
    )
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at || b.cue.length - a.cue.length);
  if (best) return { pipeline: best.pipeline, reason: `the brief asks for “${best.cue}”` };
  const [pipeline] = offered;
  if (!pipeline) throw new Refusal('conflict', 'No target is offered.');
  return { pipeline, reason: 'the brief asks for no other form, and this is the default' };
}

export function targetFor(
  all: readonly Pipeline[],
  { target, brief }: { readonly target?: string | undefined; readonly brief: string },
): Choice<Pipeline> {
  const offered = all.filter((one) => termsOf(one).offered);
  if (target === undefined) {
    return chooseTarget(
      offered.filter(({ family }) => !family),
      brief,
    );
  }
  return { pipeline: pipelineNamed(offered, target) };
}
