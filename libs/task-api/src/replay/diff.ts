import { z } from 'zod';
import type { Pipeline } from '#engine';
import { Refusal } from '#errors';
import type { Recorded } from '#event-log';
import { foldTask } from '#tasks';
import type { StreamEvent } from '../task-streams.js';
import { summarise, summaryOf, TaskSummary } from '../views/summary.js';
import { noUsage, TaskUsage } from '../views/usage.js';
import { ArtifactItem, latestArtifacts } from './artifacts.js';
import { DecisionItem, EditItem, peopleIn } from './people.js';
import { lastInherited, upTo, type Point } from './point.js';
import { textDiff, TextDiff } from './text-diff.js';

type Events = readonly Recorded<StreamEvent>[];

const Side = z.object({
  seq: z.int(),
  ts: z.string(),
  status: z.string(),
  gate: z.object({ approvalId: z.string(), kind: z.string() }).nullable(),
  error: TaskSummary.shape.error,
});

export const TaskDiff = z
  .object({
    from: Side,
    to: Side,
    usage: TaskUsage.describe('Of the replies in between.'),
    decisions: z.array(DecisionItem),
    edits: z.array(EditItem),
    artifacts: z.array(
      z.object({
        change: z.enum(['added', 'changed']),
        before: z.object({ revision: z.int(), hash: z.string() }).nullable(),
        ...ArtifactItem.omit({ content: true }).shape,
      }),
    ),
    text: TextDiff.nullable().describe('Of the article. Null if it is the same.'),
  })
  .meta({ id: 'TaskDiff' });
export type TaskDiff = z.infer<typeof TaskDiff>;

/** `from` is by default the first event or, in a fork, what it inherited. `to` is the latest. */
export function diffOf(
  events: Events,
  range: { readonly from?: Point | undefined; readonly to?: Point | undefined },
  pipeline: Pick<Pipeline, 'text'>,
): TaskDiff {
  const after = upTo(events, range.to, 'to');
  const before = upTo(events, range.from ?? Math.max(lastInherited(after), 1), 'from');
  if (before.length > after.length) throw new Refusal('invalid', 'from: must not come after to');
  const [then, now, people] = [summaryOf(before), summaryOf(after), peopleIn(after)];
  const isNew = ({ seq }: { seq: number }): boolean => seq > before.length;
  const unspent = { ...then, usage: { ...noUsage, byStage: {} } };
  const textOf = (part: Events, { extractive }: TaskSummary): string =>
    pipeline.text?.(foldTask(part), extractive) ?? '';
  return {
    from: sideOf(before, then),
    to: sideOf(after, now),
    usage: (after.filter(isNew).reduce<TaskSummary | null>(summarise, unspent) ?? unspent).usage,
    decisions: people.decisions.filter(isNew),
    edits: people.edits.filter(isNew),
    artifacts: changedArtifacts(before, after),
    text: textDiff(textOf(before, then), textOf(after, now)),
  };
}

function sideOf(events: Events, summary: TaskSummary): TaskDiff['from'] {
  const { version: seq, updatedAt: ts, status, error } = summary;
  const { gate } = peopleIn(events);
  return { seq, ts, status, gate: gate && { approvalId: gate.approvalId, kind: gate.kind }, error };
}

/** One that was made again with the same content is no change. */
function changedArtifacts(before: Events, after: Events): TaskDiff['artifacts'] {
  const earlier = latestArtifacts(before);
  return [...latestArtifacts(after).values()].flatMap((item): TaskDiff['artifacts'] => {
    const old = earlier.get(item.key);
    if (!old) return [{ change: 'added', before: null, ...item }];
    const { revision, hash } = old;
    return hash === item.hash ? [] : [{ change: 'changed', before: { revision, hash }, ...item }];
  });
}
