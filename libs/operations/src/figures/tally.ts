import { z } from 'zod';
import type { Recorded } from '#event-log';
import type { StreamEvent } from '#task-api';
import { isAtRest, SCHEDULED } from '#tasks';
import { ESCALATION } from '#writing';

export const Outcome = z.enum(['done', 'waiting', 'running', 'failed', 'blocked', 'cancelled']);
export type Outcome = z.infer<typeof Outcome>;

/** All that the charts need of one task. */
export interface Tally {
  readonly outcome: Outcome;
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** In billionths, which add up exactly. */
  readonly cost: number;
  readonly unpriced: number;
  readonly resent: number;
  readonly reasked: number;
  readonly retried: number;
  /** Changes by people to its text, outline, sources or waivers. */
  readonly edits: number;
  /** How often it has been reviewed, until that had a result. */
  readonly rounds: number;
  readonly review: 'passed' | 'escalated' | null;
  /** Milliseconds in each. */
  readonly stages: Readonly<Record<string, number>>;
  readonly open: readonly [stage: string, since: number] | null;
}

export const TALLY_TYPES: readonly StreamEvent['type'][] = [
  'task/started',
  'task/retried',
  'task/revised',
  'task/status',
  'stage/start',
  'stage/end',
  'agent/response',
  'system/retry',
  'human/approval_requested',
];

export const noTally: Tally = {
  outcome: 'waiting',
  inputTokens: 0,
  outputTokens: 0,
  cost: 0,
  unpriced: 0,
  resent: 0,
  reasked: 0,
  retried: 0,
  edits: 0,
  rounds: 0,
  review: null,
  stages: {},
  open: null,
};

/** Null if the event changes nothing, which spares the row a write. */
export function changeOf(tally: Tally, event: Recorded<StreamEvent>): Partial<Tally> | null {
  const { type, data, ts } = event;
  const reviewing = tally.review === null;
  switch (type) {
    case 'task/started':
      return { outcome: 'running' };
    case 'task/retried':
      return { retried: tally.retried + 1 };
    case 'task/revised':
      return event.actor === 'system' ? null : { edits: tally.edits + 1 };
    case 'task/status': {
      const outcome = outcomeOf(data.status);
      if (isAtRest(data.status)) return { outcome, ...closed(tally, ts) };
      return outcome === tally.outcome ? null : { outcome };
    }
    case 'stage/start': {
      // Only a text that the review has let through has its publication planned.
      const passed = reviewing && tally.rounds > 0 && data.stage === 'publish';
      const review = passed ? 'passed' : tally.review;
      return { ...closed(tally, ts), open: [data.stage, Date.parse(ts)], review };
    }
    case 'stage/end': {
      const rounds = tally.rounds + (reviewing && data.stage === 'review' ? 1 : 0);
      return { ...closed(tally, ts), rounds };
    }
    case 'human/approval_requested':
      return reviewing && data.kind === ESCALATION ? { review: 'escalated' } : null;
    case 'system/retry':
      return { resent: tally.resent + 1 };
    case 'agent/response':
      if (!data.tokens) return null;
      return {
        inputTokens: tally.inputTokens + data.tokens.input,
        outputTokens: tally.outputTokens + data.tokens.output,
        cost: tally.cost + Math.round((data.cost ?? 0) * 1e9),
        unpriced: tally.unpriced + (data.cost === undefined ? 1 : 0),
        // A step's key ends in its attempt. The request says so too, but is far larger to read.
        reasked: tally.reasked + (data.step.endsWith('.1') ? 0 : 1),
      };
    default:
      return null;
  }
}

function outcomeOf(status: string): Outcome {
  if (!isAtRest(status)) return 'running';
  return status === 'awaiting_approval' || status === SCHEDULED ? 'waiting' : (status as Outcome);
}

function closed({ open, stages }: Tally, ts: string): Partial<Tally> {
  if (!open) return {};
  const [stage, since] = open;
  const ms = Math.max(Date.parse(ts) - since, 0);
  return { open: null, stages: { ...stages, [stage]: (stages[stage] ?? 0) + ms } };
}
