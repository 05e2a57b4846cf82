import type { Run } from '#engine';
import { estimateTokens } from '#text';
import { checkClaim } from './check/check-claim.js';
import { say, type Check } from './check/check.js';
import { judge } from './judge/judge.js';

/** A task's run, or a stream of its own. */
export type Asker = Pick<Run, 'ask' | 'room' | 'extractive'>;

export interface Verification extends Check {
  readonly judgedBy: 'program' | 'model';
}

/** A judge reads a few paragraphs well and a whole report badly, whatever its context. */
const MOST_SOURCE_TOKENS = 3000;

/** The program decides where it can. A model is asked only where the program is in doubt. */
export async function verifyClaim(
  asker: Asker,
  claim: string,
  source: string,
): Promise<Verification> {
  const check = checkClaim(claim, source);
  if (!check.doubtful || asker.extractive) return { ...check, judgedBy: 'program' };

  const pair = { claim, source };
  const room = asker.room(judge) - estimateTokens(claim) - judge.replyTokens(pair);
  const excerpt = around(source, check.span, Math.min(room, MOST_SOURCE_TOKENS));
  const { supported, reason } = await asker.ask(
    judge,
    { claim, source: excerpt },
    'Judging a doubtful citation',
  );
  const why = reason.replace(/\s+/g, ' ').trim();
  const message = say(`The source does not support it. ${why}`.trim(), `资料不支持这句话。${why}`);
  return {
    ...check,
    doubtful: false,
    judgedBy: 'model',
    label: supported ? 'supported' : 'unsupported',
    mismatches: supported ? [] : [{ kind: 'wording', ...message }],
  };
}

/** As much of the source as fits, centred on the passage that is most like the claim. */
function around(source: string, span: Check['span'], tokens: number): string {
  const middle = span ? (span.start + span.end) / 2 : 0;
  for (let length = source.length; ; length = Math.floor(length * 0.8)) {
    const start = Math.round(Math.min(Math.max(middle - length / 2, 0), source.length - length));
    const excerpt = source.slice(start, start + length).toWellFormed();
    if (length === 0 || estimateTokens(excerpt) <= tokens) return excerpt;
  }
}
