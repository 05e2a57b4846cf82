import { z } from 'zod';
import type { Recorded } from '#event-log';
import { Action } from '#tasks';
import type { StreamEvent } from '../task-streams.js';

export const GateItem = z.object({
  approvalId: z.string(),
  kind: z.string(),
  title: z.string(),
  note: z.string().nullable(),
  blocker: z.string().nullable(),
  requestedAt: z.string(),
  covers: z
    .array(z.object({ key: z.string(), revision: z.int(), hash: z.string() }))
    .describe('The exact revisions that the decision is about.'),
});
export type GateItem = z.infer<typeof GateItem>;

const act = { seq: z.int(), ts: z.string(), by: z.string() };

export const DecisionItem = GateItem.extend({
  ...act,
  action: Action,
  comment: z.string().nullable(),
  tokenBudget: z.int().nullable().describe('The new cap, if it raised the budget.'),
}).meta({ id: 'Decision' });
export type DecisionItem = z.infer<typeof DecisionItem>;

export const EditItem = z.object({ ...act, summary: z.string() });
export type EditItem = z.infer<typeof EditItem>;

export interface People {
  gate: GateItem | null;
  readonly decisions: DecisionItem[];
  readonly edits: EditItem[];
}

/** What people have decided and changed, and what they are being asked. */
export function peopleIn(events: readonly Recorded<StreamEvent>[]): People {
  const people: People = { gate: null, decisions: [], edits: [] };
  for (const { type, data, seq, ts, actor: by } of events) {
    if (type === 'human/approval_requested') {
      const { approvalId, kind, title, note = null, blocker = null, covers } = data;
      people.gate = { approvalId, kind, title, note, blocker, requestedAt: ts, covers };
    } else if (type === 'human/approval_resolved' && people.gate) {
      const { action, comment = null, tokenBudget = null } = data;
      people.decisions.push({ seq, ts, by, action, comment, tokenBudget, ...people.gate });
      people.gate = null;
    } else if (type === 'human/voted' && people.gate) {
      const vote = { action: 'approve', comment: data.comment ?? null, tokenBudget: null } as const;
      people.decisions.push({ seq, ts, by, ...vote, ...people.gate });
    } else if (type === 'human/submitted') {
      people.edits.push({ seq, ts, by, summary: 'Submitted the draft' });
    } else if (type === 'task/status' && data.status !== 'awaiting_approval') {
      people.gate = null;
    } else if (type === 'task/revised') {
      people.edits.push({ seq, ts, by, summary: data.summary });
    }
  }
  return people;
}
