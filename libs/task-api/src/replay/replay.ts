import { z } from 'zod';
import type { Recorded } from '#event-log';
import type { StreamEvent } from '../task-streams.js';
import { summaryOf, TaskSummary } from '../views/summary.js';
import { noUsage, Usage } from '../views/usage.js';
import { ArtifactItem, latestArtifacts } from './artifacts.js';
import { DecisionItem, EditItem, GateItem, peopleIn } from './people.js';
import { timeSpent, TimeSpent } from './time-spent.js';

export const Replay = TaskSummary.omit({ approval: true })
  .extend({
    gate: GateItem.nullable().describe('The open one.'),
    decisions: z.array(DecisionItem),
    edits: z.array(EditItem).describe("People's changes and waivers."),
    artifacts: z.array(ArtifactItem).describe('The latest revision of each.'),
    stages: z.array(Usage.extend({ stage: z.string(), durationMs: z.int() })),
    time: TimeSpent,
  })
  .meta({ id: 'Replay' });
export type Replay = z.infer<typeof Replay>;

/** A task just after the last of `events`. `wanted` says which artifacts come with their content. */
export function replayOf(
  events: readonly Recorded<StreamEvent>[],
  wanted?: (key: string) => boolean,
): Replay {
  const { approval: _approval, ...summary } = summaryOf(events);
  const { time, byStage } = timeSpent(events);
  const stages = [...byStage].map(([stage, durationMs]) => ({
    stage,
    durationMs,
    ...(summary.usage.byStage[stage] ?? noUsage),
  }));
  const artifacts = [...latestArtifacts(events, wanted).values()];
  return { ...summary, ...peopleIn(events), artifacts, stages, time };
}
