import type { Label } from '#citations';
import type { ModelCall, TaskSummary } from '#task-api';
import type { ArticleView } from '#writing';
import type { Brief } from './briefs.js';
import { measureDraft, type DraftMeasures } from './measure-draft.js';

const LENGTH_TOLERANCE = 0.15;
const LENGTH_CODES = ['too_short', 'too_long', 'length_off', 'thin_evidence'];
/** Failures that say something about the model's replies. Any other `model_` one is the endpoint's. */
const REFUSAL_CODES = ['unusable_reply', 'model_filtered'];

/** A brief's task, as it came to rest. */
export interface Trial {
  readonly brief: Brief;
  readonly task: TaskSummary & ArticleView;
  readonly calls: readonly ModelCall[];
  readonly rounds: number;
  readonly seconds: number;
}

/** `flagged` is a miss that a finding tells the editor about. `missed` is one that none does. */
export type Verdict = 'met' | 'flagged' | 'missed';

export interface DraftResult extends DraftMeasures {
  /** The review's own labels for the sentences that cite something. */
  readonly sentences: Readonly<Record<Label, number>>;
  readonly lengthVerdict: Verdict;
  readonly languageVerdict: Verdict;
  /** The code of each serious finding. */
  readonly openFindings: readonly string[];
}

export interface Result {
  readonly id: string;
  readonly kind: string | null;
  readonly target: string;
  /** The kind of the gate that it waits at, or the code of its failure. */
  readonly ended: string;
  readonly error: string | null;
  readonly targetLength: number;
  /** Null if no section was written. */
  readonly draft: DraftResult | null;
  readonly rounds: number;
  readonly calls: number;
  readonly refusedReplies: number;
  readonly tokens: number;
  readonly cost: number | null;
  readonly seconds: number;
}

export function resultOf({ brief, task, calls, rounds, seconds }: Trial): Result {
  const { approval, error, usage, article } = task;
  // A refusal is not logged, but it is the only reason for a further attempt at a question.
  const askedAgain = new Set(calls.filter(({ attempt }) => attempt > 1).map(({ step }) => step));
  return {
    id: brief.id,
    kind: brief.kind,
    target: task.target,
    ended: approval?.kind ?? error?.code ?? task.status,
    error: error?.message ?? null,
    targetLength: brief.request.targetLength,
    draft: article && draftResult(brief, article),
    rounds,
    calls: usage.calls,
    refusedReplies: askedAgain.size + (REFUSAL_CODES.includes(error?.code ?? '') ? 1 : 0),
    tokens: usage.totalTokens,
    cost: usage.cost,
    seconds,
  };
}

/** The endpoint failed, so the result says nothing about the model or the prompts. */
export function couldNotRun({ ended }: Result): boolean {
  return ended.startsWith('model_') && !REFUSAL_CODES.includes(ended);
}

function draftResult(
  { request }: Brief,
  article: NonNullable<ArticleView['article']>,
): DraftResult {
  const { language, sources, targetLength } = request;
  const measures = measureDraft(article.markdown, language, sources);
  const cited = article.sections
    .flatMap(({ sentences }) => sentences)
    .filter(({ citations }) => citations.length > 0);
  const labelled = (label: Label): number => cited.filter((one) => one.label === label).length;
  const verdict = (met: boolean, codes: readonly string[]): Verdict => {
    if (met) return 'met';
    return article.findings.some(({ code }) => codes.includes(code)) ? 'flagged' : 'missed';
  };
  const isNear = Math.abs(measures.length - targetLength) <= targetLength * LENGTH_TOLERANCE;
  return {
    ...measures,
    sentences: {
      quoted: labelled('quoted'),
      supported: labelled('supported'),
      unsupported: labelled('unsupported'),
    },
    lengthVerdict: verdict(isNear, LENGTH_CODES),
    languageVerdict: verdict(measures.language.failed.length === 0, ['wrong_language']),
    openFindings: article.findings
      .filter(({ severity }) => severity === 'serious')
      .map(({ code }) => code),
  };
}
